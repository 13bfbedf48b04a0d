"""Comparing nested numbers, whether lists or tuples hold them."""

from math import isclose


def same(found, expected):
    if isinstance(expected, list | tuple):
        return len(found) == len(expected) and all(map(same, found, expected))
    return isclose(found, expected, abs_tol=1e-9)
