"""Practice mode: the learner writes a chapter's algorithm, and its real tests mark each function.

`exercises` lists the functions, `worksheet` empties them, and `swap` puts the learner's versions
in their place. `marking` starts a process for the tests, in which `examiner` runs them, `calls`
finds where the learner's function went wrong, and `watch` stops a loop that never ends. `checking`
prints the marks for a teacher.
"""
