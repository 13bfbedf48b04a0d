"""Reading and writing CSV files and model files.

A CSV file becomes typed columns in four stages, each in its own module:

1. `records` turns bytes into lists of cells: the encoding, the delimiter and the quotes.
2. `sheet` turns those into named columns of text, asking `header` where the names are.
3. `figures` decides which columns hold numbers, and `decimal_mark` how those are written.
4. `columns` puts it together, with `blanks` for the values that mean "unknown".

`numbers` knows how a single cell may spell a number.
"""
