"""Chapter 8: writing a file so that a failure never damages the one already there."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from os import PathLike

from mlbook.support.errors import DataError


def write_atomically(path: str | PathLike[str], content: bytes | Iterable[bytes]) -> None:
    """Write beside `path`, then rename: a rename either happens whole or not at all.

    The content may come in pieces, so that it never has to be in memory all at once. A
    stream that is already open, such as /dev/stdout, is added to instead.
    """
    pieces = [content] if isinstance(content, bytes) else content
    if (stream := _open_stream(path)) is not None and not os.isatty(stream):
        print(end="", flush=True)  # what was printed earlier comes first
        with open(stream, "wb", closefd=False) as file:
            file.writelines(pieces)
        return
    target = check_replaceable(path)
    draft = f"{target}.{os.urandom(4).hex()}.tmp"
    try:
        os.makedirs(os.path.dirname(target), exist_ok=True)
        with open(draft, "xb") as file:
            if os.path.exists(target):
                os.chmod(draft, os.stat(target).st_mode)  # a private file stays private
            file.writelines(pieces)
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
    if _open_stream(path) is not None:
        raise DataError(f"cannot write {path}: other output is going there; name another file")
    if os.path.exists(target) and not os.access(target, os.W_OK):
        raise DataError(f"cannot write {path}: it is read-only; choose another path")
    return target


def _open_stream(path: str | PathLike[str]) -> int | None:
    """The descriptor, if `path` is where standard output or error goes, or is like /dev/fd/3."""
    for descriptor in map(int, re.findall(r"/fd/(\d{1,9})$", os.fspath(path)) or [1, 2]):
        with suppress(OSError):
            if os.path.samestat(os.stat(path), os.fstat(descriptor)):
                return descriptor
    return None
