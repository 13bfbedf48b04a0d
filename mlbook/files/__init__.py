"""Reading and writing CSV files and model files.

The reader keeps to one principle: a file with one sensible reading loads, and a file with two, or
none, stops with a message that gives the line and the fix. `columns.read_columns` is the place to
start. It takes a file through four stages, each of which knows nothing of the later ones:

    stage         from, to                     decides
    records       bytes, lists of cells        the delimiter, and what quotation marks mean
    sheet         those, columns of text       where the table starts and ends (asking `header`)
    numeric       a column, its digits         whether it is numeric, and what unit it has
    decimal_mark  all the digits, "." or ","   whether 1,234 is a thousand or a fraction

`columns` then makes the ints, floats, text and blanks. Every stage may ask `numbers` how one cell
spells a number, and `blanks` holds the values that a user names as meaning "unknown".

For writing, `csv_writer` makes a CSV file's text, `model_file` saves and loads models, and
`writing` replaces a file safely.
"""
