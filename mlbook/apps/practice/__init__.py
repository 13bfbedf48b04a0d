"""Practice mode: the learner writes a chapter's algorithm test-first, and it is marked.

What is asked:  `exercises` lists the functions, and `worksheet` empties them. A chapter's random
                inputs are made by `draw`, as the `calls` that a learner can paste.
Marking:        `marker.mark` turns a worksheet's text into `marks`, in one process. `loading` runs
                the file, `swap` puts its functions in place of ours, and `suite` has pytest run the
                tests. `functions` and `own_tests` hold the rules, `runner` runs each step of them,
                and `recorder`, `comparing` and `problems` say what went wrong.
The command:    `host` and `child` run the marker in a process that can be stopped. `feedback` is
                for the learner and `checking` for a teacher. `progress` remembers the marks, and
                `own_library` runs a lesson on the functions that pass.
"""
