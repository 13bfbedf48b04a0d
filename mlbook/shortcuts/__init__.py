"""Speed alone. No chapter needs these files.

A shortcut narrows the candidates or prepares the sums for an algorithm's plain code, through one
named call, and changes no answer. `tests/shortcuts/` holds each to its definition. One that
assumes a formula steps aside when a reader changes that formula: see edits.py.
"""
