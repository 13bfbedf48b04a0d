"""Speed alone. No chapter needs these files.

A shortcut narrows the candidates or prepares the sums for an algorithm's plain code, through one
named call, and changes no answer. `tests/shortcuts/` holds each to its definition.
"""
