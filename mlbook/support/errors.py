"""Every chapter: the errors that a user's mistake raises.

Each message is one line that names the cause and the fix. The command line prints any
`MlbookError` without a traceback.
"""

from collections.abc import Iterable

from mlbook.support.display import listed


class MlbookError(Exception):
    """The base of all our errors."""


class DataError(MlbookError, ValueError):
    """A file, table or list of labels cannot be used as it is."""


class BlankError(DataError):
    """A blank cell reached something that needs a value."""


class ColumnError(MlbookError, KeyError):
    """No column has the name that was asked for."""

    def __str__(self) -> str:
        return str(self.args[0])  # KeyError would put the whole message in quotes


class SettingError(MlbookError, ValueError):
    """A setting has a value that makes no sense."""


class NotFittedError(MlbookError, ValueError):
    """A step or model was used in place of the object that its `fit` returns."""


class ModelFileError(MlbookError, ValueError):
    """A model cannot be saved to, or loaded from, a file."""


class ConvergenceWarning(UserWarning):
    """Training reached `max_iter` before it had settled."""


def no_such_column(name: object, known: Iterable[str], where: str = "the table") -> ColumnError:
    """The error for a missing column, with the nearest name that does exist.

    >>> print(no_such_column("Agee", ["Age", "Fare"]))
    the table has no column 'Agee'; did you mean 'Age'?
    """
    from difflib import get_close_matches  # slow to import, and only a mistake needs it

    names = {column.casefold(): column for column in known}
    if near := get_close_matches(str(name).casefold(), names, n=1):
        return ColumnError(f"{where} has no column {name!r}; did you mean {names[near[0]]!r}?")
    return ColumnError(f"{where} has no column {name!r}; it has {some_of(names.values())}")


def some_of(values: Iterable[object], most: int = 12) -> str:
    """Values as Python writes them, few enough for a message."""
    return listed(map(repr, values), most) or "none"
