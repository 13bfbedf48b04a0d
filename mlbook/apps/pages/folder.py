"""Writing pages into a folder that may also hold the user's own files.

Each page ends with a checksum of the rest. A file without the right one is the user's, or is a page
that they have edited, and is never replaced.
"""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from zlib import crc32

from mlbook.files.writing import write_atomically
from mlbook.support.errors import DataError

CHECKSUM = b"<!-- mlbook %08x -->\n"


def write_pages(folder: str, pages: Mapping[str, str]) -> None:
    """Write each page under its name, or none if that would replace a file of the user's."""
    check_pages(folder, pages)
    for name, html in pages.items():
        write_atomically(os.path.join(folder, name), _with_checksum(html.encode()))


def check_pages(folder: str, names: Iterable[str]) -> None:
    """Stop if a file of the user's has one of these names."""
    for name in names:
        path = Path(folder, name)
        if os.path.isfile(path) and not _is_as_written(path):
            raise DataError(
                f"{path} may be your own work, so it is kept; move it, or name another folder "
                "with --out"
            )


def _is_as_written(path: Path) -> bool:
    content = path.read_bytes()
    return content == _with_checksum(content[: -len(CHECKSUM % 0)])


def _with_checksum(page: bytes) -> bytes:
    return page + CHECKSUM % crc32(page)
