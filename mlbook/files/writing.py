"""Chapter 8: writing a file so that a failure never damages the one already there."""

import os
from os import PathLike

from mlbook.support.errors import DataError


def write_atomically(path: str | PathLike[str], content: bytes) -> None:
    """Write beside `path`, then rename: a rename either happens whole or not at all."""
    target = os.path.realpath(path)
    if os.path.exists(target) and not os.path.isfile(target):
        raise DataError(f"cannot write {path}: it is a folder or a device; name a file")
    draft = f"{target}.{os.urandom(4).hex()}.tmp"
    try:
        os.makedirs(os.path.dirname(target), exist_ok=True)
        with open(draft, "xb") as file:
            if os.path.exists(target):
                os.chmod(draft, os.stat(target).st_mode)  # a private file stays private
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, target)
    except OSError as error:
        raise DataError(f"cannot write {path}: {error.strerror}") from None
    finally:
        if os.path.exists(draft):
            os.remove(draft)
