"""Where the tests of a function or of a file are."""

import ast
import posixpath
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from mlbook.apps.catalog import CHAPTERS, Chapter
from mlbook.apps.pages.reading import read, source_file, to_do_list
from mlbook.public_names import PUBLIC_NAMES

# The shown functions that no to-do list calls: the tests that reach each, and what they call.
TESTED_THROUGH = {
    "count_training_rows": ("tests/ch02/test_7_split.py", "holdout"),
    "fit_steps": ("tests/ch08/test_6_pipeline.py", "Pipeline"),
    "check_records": ("tests/server/test_requests.py", "answer"),
    "Predictor.answer": ("tests/server/test_requests.py", "answer"),
    "grow_stump": ("tests/ch17/test_5_boost.py", "boost"),
    "grow_best_first": ("tests/models/test_boosting_tree.py", "GradientBoostingRegressor"),
    "articles_model": ("tests/ch17/test_lesson.py", "mlbook"),
    "random_layer": ("tests/models/test_neural_network.py", "MLPClassifier"),
    "fit_gaussian": ("tests/models/test_naive_bayes.py", "GaussianNB"),
    "train": ("tests/models/test_neural_network.py", "MLPClassifier"),
}
# The files of a reading list that no test of the to-do list imports, and where they are tested.
TESTED_ELSEWHERE = {
    "ch10_forest_breiman.py": "tests/models/test_forests.py",
    "ch10_logistic_penalty.py": "tests/models/test_logistic.py",
    "ch10_logistic_lbfgs.py": "tests/models/test_optimisers.py",
    "ch11_stratified_folds.py": "tests/evaluation/test_cross_validation.py",
    "ch11_grouped_splits.py": "tests/evaluation/test_grouped_splits.py",
    "ch12_wide.py": "tests/models/test_regression.py",
    "ch13_wide.py": "tests/steps/test_pca.py",
    "ch14_plus_plus.py": "tests/models/test_kmeans.py",
    "ch17_bins.py": "tests/models/test_boosting_tree.py",
    "ch17_splits.py": "tests/models/test_boosting_tree.py",
    "ch17_histogram_tree.py": "tests/models/test_boosting_tree.py",
}


class FirstTest(NamedTuple):
    path: str
    line: int
    label: str  # the words of a link to it


def first_test(chapter: Chapter, path: str, name: str) -> FirstTest | None:
    """The first test of a function that the chapter shows. An installed package has none."""
    owners = [chapter, *(other for other in CHAPTERS if other != chapter)]
    for owner in owners:
        files = _importing(path, (file for file, _ in to_do_list(owner)))
        if found := _first_calling(name, files):
            elsewhere = "" if owner == chapter else f", in chapter {owner.number}"
            return FirstTest(*found, f"its tests{elsewhere}")
    file, caller = TESTED_THROUGH.get(name, ("", ""))
    if file and source_file(file) and (found := _first_calling(caller, [file])):
        is_here = file.startswith(f"tests/ch{chapter.number}/")
        where = f"through {caller}" if is_here else "outside this chapter"
        return FirstTest(*found, f"its tests, {where}")
    return None


def files_testing(chapter: Chapter, path: str) -> list[str]:
    """The test files of a file in the chapter's reading list. A lesson's run it whole."""
    if own := _importing(path, (file for file, _ in to_do_list(chapter))):
        return own
    if path.startswith("chapters/"):
        other = f"tests/ch{chapter.number}/test_lesson.py"
    else:
        other = TESTED_ELSEWHERE.get(posixpath.basename(path), "")
    return [other] if other and source_file(other) else []


def _importing(path: str, files: Iterable[str]) -> list[str]:
    """Those that import from this file, or import one of its public names from mlbook."""
    module = path.removesuffix(".py").replace("/", ".")
    public = set(PUBLIC_NAMES.get(module, ()))

    def is_from_it(node: ast.stmt) -> bool:
        if isinstance(node, ast.ImportFrom) and node.module == "mlbook":
            return any(alias.name in public for alias in node.names)
        return isinstance(node, ast.ImportFrom) and node.module == module

    return [file for file in files if any(map(is_from_it, _statements(file)))]


@cache
def _statements(file: str) -> list[ast.stmt]:
    return ast.parse(read(file)).body


def _first_calling(name: str, files: Iterable[str]) -> tuple[str, int] | None:
    """The file in which most tests use this name, and the line of the first of them."""
    lines = {file: [n for n, names in _tests_in(file).items() if name in names] for file in files}
    best = max(lines, key=lambda file: len(lines[file]), default=None)
    return (best, lines[best][0]) if best and lines[best] else None


def _tests_in(file: str) -> dict[int, set[str]]:
    """Each test's first line, with the names that it uses, itself or through a helper."""
    functions = [node for node in _statements(file) if isinstance(node, ast.FunctionDef)]
    used = {function.name: _names_in(function) for function in functions}
    tests = {}
    for function in functions:
        if function.name.startswith("test_"):
            line = min([function.lineno, *(each.lineno for each in function.decorator_list)])
            names = used[function.name]
            tests[line] = names.union(*(used[helper] for helper in names & used.keys()))
    return tests


def _names_in(function: ast.FunctionDef) -> set[str]:
    nodes = list(ast.walk(function))
    attributes = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    return attributes | {node.id for node in nodes if isinstance(node, ast.Name)}
