"""Chapter 2: from a CSV file to typed columns. `Table.load` is the way in.

`header` finds the table in the file, `sheet` reads its cells as text, `numbers` knows how numbers
are spelled, and `columns` decides what each column holds.
"""
