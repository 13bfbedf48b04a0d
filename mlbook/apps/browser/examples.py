"""Running a text's examples, as if they were typed into `python3` one after another."""

import ast
from collections.abc import Iterator, Sequence
from typing import Any

from mlbook.apps.browser.events import Send
from mlbook.apps.practice.output import Output
from mlbook.apps.practice.problems import remember_source, traced


def run_examples(sources: Sequence[str], send: Send, output: Output) -> None:
    """Show what the last example gives. The others run first, unseen, for the names they make."""
    namespace: dict[str, Any] = {"__name__": "__main__"}
    earlier_errors = []
    for number, source in enumerate(sources[:-1], start=1):
        send("progress", f"first, example {number}")
        with output.hidden():
            earlier_errors += list(_errors_of(source, f"example {number}", namespace))
    send("progress", "")
    for error in _errors_of(sources[-1], "this example", namespace):
        send("error", traced(error))
        if isinstance(error, NameError) and earlier_errors:
            send("error", f"An earlier example failed too:\n{traced(earlier_errors.pop())}")
            return


def _errors_of(source: str, label: str, namespace: dict[str, Any]) -> Iterator[BaseException]:
    """Run each statement, printing its value if it has one, and yield each error as it comes."""
    remember_source(label, source)
    try:
        statements = ast.parse(source, label).body
    except SyntaxError as error:
        yield error
        return
    for statement in statements:
        try:
            exec(compile(ast.Interactive([statement]), label, "single"), namespace)
        except (Exception, SystemExit) as error:
            yield error
