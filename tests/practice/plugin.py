"""Hands a chapter's tests to the examiner. Practice mode starts this as a process of its own."""

import inspect
import json
import os
import sys
from contextlib import redirect_stdout
from functools import partial
from textwrap import dedent

import pytest

from mlbook.apps.catalog import locate
from mlbook.apps.practice.examiner import Examiner, Test
from mlbook.apps.practice.exercises import practice_for
from mlbook.apps.practice.watch import Watch


class Plugin:
    """Lets pytest collect the tests and provide their fixtures, and `use` decide what runs."""

    def __init__(self, use):
        self.use = use
        self.error = None

    def pytest_runtestloop(self, session):
        if not session.testsfailed:
            self.use([self.as_test(item) for item in session.items])
        return True

    def pytest_runtest_makereport(self, call):
        if call.excinfo:
            self.error = self.error or call.excinfo.value

    def as_test(self, item):
        source = dedent(inspect.getsource(item.function))
        return Test(item.path.name, item.name, source, partial(self.run, item))

    def run(self, item):
        self.error = None
        item.ihook.pytest_runtest_protocol(item=item, nextitem=None)
        return self.error


def main(marks_path, stack_path, number, path, *names):
    with (
        open(marks_path, "w", encoding="utf-8") as marks,
        open(stack_path, "w", encoding="utf-8") as stack,
        open(os.devnull, "w", encoding="utf-8") as nowhere,
    ):
        sys.stdout.reconfigure(errors="backslashreplace")
        watch = Watch(sys.stdout, stack)
        if os.environ.get("PYTHONBREAKPOINT") != "0":  # else nobody is at the keyboard
            sys.addaudithook(watch.notice_debugger)

        def tell(mark):
            print(json.dumps(mark), file=marks, flush=True)

        def examine(tests):
            Examiner(practice_for(number), path, tests, watch, tell).mark(names)

        options = ["-s", "--tb=no", "-m", "not lesson and not slow"]
        options += [f"-pno:{name}" for name in ("cacheprovider", "debugging", "faulthandler")]
        with redirect_stdout(nowhere):
            pytest.main([locate(f"tests/ch{number}"), *options], [Plugin(examine)])


if __name__ == "__main__":
    main(*sys.argv[1:])
    os._exit(0)  # without waiting for anything that the worksheet left to do at exit
