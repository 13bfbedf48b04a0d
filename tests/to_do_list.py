"""`make test CH=08`: a chapter's tests, printed as the to-do list that they are."""

import inspect

NOTE = "These test the finished library. `make practice` puts them to your own code."
BOXES = {"passed": "[x]", "failed": "[ ]", "skipped": "[-]"}


class ToDoList:
    """A pytest plugin. A file's docstring is an item, and each test's name a line under it."""

    def __init__(self, heading):
        self.heading = heading
        self.items = []
        self.outcomes = {}

    def pytest_collection_finish(self, session):
        self.items = [item for item in session.items if hasattr(item, "originalname")]

    def pytest_runtest_logreport(self, report):
        if self.outcomes.get(report.nodeid, "passed") == "passed":
            self.outcomes[report.nodeid] = report.outcome

    def pytest_terminal_summary(self, terminalreporter):
        lines, module = ["", self.heading, NOTE], None
        for item in self.items:
            if item.module is not module:
                module = item.module
                default = "Run the whole lesson." if item.path.stem == "test_lesson" else ""
                title = (inspect.getdoc(module) or default).partition("\n")[0]
                lines += ["", f"{title}  [{item.path.name}]".strip()]
            box = BOXES[self.outcomes.get(item.nodeid, "skipped")]
            line = f"  {box} {item.originalname.removeprefix('test_').replace('_', ' ')}"
            if line != lines[-1]:  # the cases of one test share a line
                lines.append(line)
        terminalreporter.write_line("\n".join([*lines, ""]))
