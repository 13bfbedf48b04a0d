"""Practice mode: the learner writes a chapter's key functions, and its real tests mark them.

`exercises` lists the functions, `worksheet` empties them, `swap` puts the learner's versions in
their place, and `marking` runs the tests through tests/practice_plugin.py.
"""
