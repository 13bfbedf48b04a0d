"""Having pytest collect the tests and give them fixtures, while the marker decides what runs."""

import ast
import inspect
import io
from collections.abc import Callable, Iterable
from contextlib import redirect_stdout
from pathlib import Path
from textwrap import dedent
from types import ModuleType
from typing import Any, TypeVar

import pytest
from _pytest.assertion.rewrite import rewrite_asserts

from mlbook.apps.catalog import locate
from mlbook.apps.practice.problems import MismatchError
from mlbook.support.environment import in_environment
from mlbook.support.errors import DataError

Result = TypeVar("Result")
Skipped = pytest.skip.Exception

OPTIONS = [
    *("-o", "addopts=", "-o", "python_functions=test_", "--import-mode=importlib"),
    *("--capture=no", "--tb=no", "-m", "not lesson and not slow"),
    *(f"-pno:{plugin}" for plugin in ("cacheprovider", "debugging", "doctest", "faulthandler")),
]


class Test:
    """One test, or one case of a test that has several."""

    def __init__(self, item: pytest.Function, suite: "Suite") -> None:
        self._item, self._suite = item, suite
        self.file, self.id = item.path.name, item.nodeid
        self.name = item.originalname
        if item.cls:
            self.name = f"{item.cls.__name__}.{self.name}"

    @property
    def source(self) -> str:
        """The test as it would stand in a worksheet."""
        return dedent(inspect.getsource(self._item.function)).replace("pytest.approx", "approx")

    def run(self) -> None:
        """Raise whatever makes the test fail."""
        self._suite.run(self._item)


class Suite:
    """A pytest plugin, which hands itself to `use` once the tests are collected."""

    def __init__(self, use: Callable[["Suite"], None]) -> None:
        self._use = use
        self.tests: list[Test] = []
        self._error: BaseException | None = None
        self._compared: tuple[Any, str, Any] | None = None

    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        self._session = session
        if not session.testsfailed:
            self.tests = self._as_tests(session.items)
            self._use(self)
        return True

    def pytest_assertrepr_compare(self, op: str, left: Any, right: Any) -> None:
        self._compared = left, op, right

    def pytest_runtest_makereport(self, call: pytest.CallInfo[None]) -> None:
        if call.excinfo:
            self._error = self._error or call.excinfo.value

    def run(self, item: pytest.Item) -> None:
        self._error = self._compared = None
        item.ihook.pytest_runtest_protocol(item=item, nextitem=None)
        if isinstance(self._error, AssertionError) and self._compared:
            raise MismatchError(*self._compared).with_traceback(self._error.__traceback__)
        if isinstance(self._error, pytest.FixtureLookupError):
            raise LookupError(
                f"a test's argument is a fixture, and none is {self._error.argname!r}"
            )
        if self._error:
            raise self._error

    def tests_in(self, module: ModuleType) -> list[Test]:
        """The tests of a module that is already loaded."""

        class Loaded(pytest.Module):
            def _getobj(self) -> ModuleType:
                return module

        folder = self._session.items[0].getparent(pytest.Dir)  # whose fixtures it may use
        assert folder
        path, name = Path(str(module.__file__)), f"{folder.nodeid}/{module.__name__}.py"
        return self._collect(Loaded.from_parent(folder, path=path, nodeid=name))

    def _collect(self, collector: pytest.Collector) -> list[Test]:
        found = list(collector.collect())
        inner = [self._collect(node) for node in found if isinstance(node, pytest.Collector)]
        return self._as_tests(found) + [test for tests in inner for test in tests]

    def _as_tests(self, nodes: Iterable[object]) -> list[Test]:
        return [Test(node, self) for node in nodes if isinstance(node, pytest.Function)]


def explain_asserts(tree: ast.Module, text: str) -> None:
    """Change a file's `assert` statements as pytest does a test's, to tell what they compared."""
    rewrite_asserts(tree, text.encode())


def with_suite(folder: str, files: Iterable[str], use: Callable[[Suite], Result]) -> Result:
    """What `use` returns, given the tests of these files in a folder of tests/."""
    results: list[Result] = []
    errors: list[BaseException] = []

    def run(suite: Suite) -> None:
        try:
            results.append(use(suite))
        except BaseException as error:  # pytest would only print it
            errors.append(error)

    paths = [locate(f"tests/{folder}/{file}") for file in dict.fromkeys(files)]
    alone = {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTEST_ADDOPTS": ""}
    with in_environment(alone), redirect_stdout(io.StringIO()):
        pytest.main([*paths, *OPTIONS], [Suite(run)])
    if errors:
        raise errors[0]
    if not results:
        raise DataError(f"pytest could not collect the tests in tests/{folder}")
    return results[0]
