"""Making standard output safe to print anything to, on any system."""

import codecs
import io
import os
import sys
from contextlib import suppress
from unicodedata import normalize

from mlbook.support.display import show

STAND_INS = {
    "×": "x",
    "−": "-",
    "\u2013": "-",
    "\u2014": "-",
    "±": "+/-",
    "·": "*",
    "≈": "~",
    "≤": "<=",
    "≥": ">=",
    "→": "->",
    "’": "'",
    "“": '"',
    "”": '"',
}


def show_any_character() -> None:
    """Where the console's encoding lacks a character, print a stand-in rather than fail."""
    codecs.register_error("stand_in", _replace)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="stand_in")


def _replace(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(map(stand_in, error.object[error.start : error.end])), error.end


def stand_in(character: str) -> str:
    r"""A sign as the nearest ASCII. A letter becomes an escape, so that names stay distinct.

    >>> print(*map(stand_in, "²≤é"))
    2 <= \xe9
    """
    plain = character if character.isalpha() else normalize("NFKC", character)
    return STAND_INS.get(character) or plain.encode("ascii", "backslashreplace").decode()


def is_utf8() -> bool:
    """Whether what is printed, if it is sent to a file, will be UTF-8."""
    return codecs.lookup(sys.stdout.encoding or "utf-8").name == "utf-8"


def notice_short_writes() -> None:
    """Unbuffered (`python -u`), a write that a full disk cuts short would pass for a whole one."""
    if isinstance(sys.stdout, io.TextIOWrapper) and isinstance(sys.stdout.buffer, io.RawIOBase):
        buffered = io.BufferedWriter(io.FileIO(sys.stdout.fileno(), "w", closefd=False))
        sys.stdout = io.TextIOWrapper(buffered, sys.stdout.encoding, line_buffering=True)


def abandon_broken_output() -> None:
    """Discard output that cannot be written, or Python would complain of it again as it exits."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def note(message: str) -> None:
    """Tell the user something on standard error, apart from the command's output."""
    with suppress(OSError):
        print(f"mlbook: {show(message)}", file=sys.stderr)


def show_lines(text: str) -> str:
    """Lines of text, with nothing in them that a terminal would obey."""
    return "\n".join(map(show, text.split("\n")))
