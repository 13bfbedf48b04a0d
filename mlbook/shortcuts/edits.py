"""Noticing that a reader has changed a function, so that a shortcut can step aside.

A shortcut is right only for the code that it was worked out from: ruling out far rows assumes
straight-line distance. So it first asks whether that code is `unchanged`. If it is not, the plain
code does all the work, more slowly, and the reader gets exactly what they wrote.

A function's fingerprint is a checksum of its source, without docstrings and comments.

>>> from mlbook.algorithms.ch07_linear_algebra import dot
>>> unchanged(dot), unchanged(lambda u, v: 0)
(True, False)
"""

import linecache
from binascii import crc32
from itertools import takewhile
from types import CodeType

# Record a new fingerprint only once the shortcuts that ask about it are right for the new code.
FINGERPRINTS = {
    "mlbook.algorithms.ch07_linear_algebra:add_scaled": 2120082081,
    "mlbook.algorithms.ch07_linear_algebra:dot": 2059236639,
    "mlbook.algorithms.ch07_linear_algebra:weighted_sum": 3448290723,
    "mlbook.models.trees.growing:best_split": 1476580237,
    "mlbook.models.trees.growing:cuts": 1538282183,
    "mlbook.models.trees.growing:partition": 2847182620,
    "mlbook.models.trees.growing:running_totals": 3886869148,
    "mlbook.models.trees.growing:runs_of_equal_value": 1817375892,
    "mlbook.models.trees.impurity:ClassGroup.__init__": 2874231592,
    "mlbook.models.trees.impurity:ClassGroup.totals_of": 1471115709,
    "mlbook.models.trees.impurity:ClassGroup.weight_of": 1365304667,
    "mlbook.models.trees.impurity:NumberGroup.__init__": 1462592204,
    "mlbook.models.trees.impurity:NumberGroup.totals_of": 2413294469,
    "mlbook.models.trees.impurity:NumberGroup.weight_of": 4086500534,
    "mlbook.models.trees.impurity:entropy_of_totals": 2691140551,
    "mlbook.models.trees.impurity:gini_of_totals": 3765266397,
    "mlbook.models.trees.impurity:variance": 3120609760,
    "mlbook.models.trees.nodes:CategorySplit.goes_left": 2769972949,
    "mlbook.models.trees.nodes:Split.goes_left": 2304842469,
    "mlbook.models.trees.nodes:walk": 740023648,
    "mlbook.probabilities:sigmoid": 2324356537,
}
_seen: dict[int, tuple[CodeType, int]] = {}  # holding the code keeps its id from being reused


def unchanged(*functions: object) -> bool:
    """Whether each function is still the one whose fingerprint is recorded under its name."""
    for function in functions:
        code = getattr(function, "__code__", None)
        if code is None:
            return False
        if FINGERPRINTS.get(f"{function.__module__}:{code.co_qualname}") != fingerprint(code):
            return False
    return True


def fingerprint(code: CodeType) -> int:
    """The checksum of a function's lines. One that was typed at a prompt has no lines to read."""
    if id(code) not in _seen:  # by id, as code from different lines can be equal
        _seen[id(code)] = code, _checksum(code)
    return _seen[id(code)][1]


def _checksum(code: CodeType) -> int:
    linecache.checkcache(code.co_filename)
    heading, *below = linecache.getlines(code.co_filename)[code.co_firstlineno - 1 :] or [""]
    margin = heading.removesuffix(heading.lstrip())
    inside = (f"{margin} ", f"{margin})")  # a long signature ends with a ) at the margin
    body = takewhile(lambda line: line.startswith(inside) or line.lstrip()[:1] in "#", below)
    without_docstrings = "".join("".join([heading, *body]).split('"""')[::2])
    lines = (line.partition("#")[0].rstrip() for line in without_docstrings.splitlines())
    return crc32("\n".join(filter(None, lines)).encode())
