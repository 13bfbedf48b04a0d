"""Chapter 8: writing a file so that a failure never damages the one already there."""

import os
from collections.abc import Iterable
from contextlib import suppress
from os import PathLike

from mlbook.support.errors import DataError


def write_atomically(path: str | PathLike[str], content: bytes | Iterable[bytes]) -> None:
    """Write beside `path`, then rename: a rename either happens whole or not at all.

    The content may come in pieces, so that it never has to be in memory all at once.
    """
    target = check_replaceable(path)
    draft = f"{target}.{os.urandom(4).hex()}.tmp"
    try:
        os.makedirs(os.path.dirname(target), exist_ok=True)
        with open(draft, "xb") as file:
            if os.path.exists(target):
                os.chmod(draft, os.stat(target).st_mode)  # a private file stays private
            file.writelines([content] if isinstance(content, bytes) else content)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, target)
    except OSError as error:
        raise DataError(f"cannot write {path}: {error.strerror}") from None
    finally:
        with suppress(OSError):
            os.remove(draft)


def check_replaceable(path: str | PathLike[str]) -> str:
    """The file that `path` leads to, which must be new, or an ordinary file that may be written."""
    target = os.path.realpath(path)
    if not os.path.basename(path) or (os.path.exists(target) and not os.path.isfile(target)):
        raise DataError(f"cannot write {path}: it is a folder or a device; name a file")
    if os.path.exists(target) and not os.access(target, os.W_OK):
        raise DataError(f"cannot write {path}: it is read-only; choose another path")
    return target
