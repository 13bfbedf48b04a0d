"""Chapters 10 and 17: a progress line for slow loops.

It appears on standard error, only on a terminal, and only once the loop has run for a second.
When tracked loops nest, the outermost one speaks.
"""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from threading import Event, Lock, Thread
from time import monotonic
from typing import TypeVar

T = TypeVar("T")

QUIET_SECONDS = 1.0
REDRAW_SECONDS = 0.2
WIDTH = 60
_speaking = Lock()


def track(items: Iterable[T], total: int, what: str) -> Iterator[T]:
    """Pass the items through, showing how many of the `total` are done and the time remaining."""
    if not _may_speak():
        yield from items
        return
    start = monotonic()
    next_draw, drawn = start + QUIET_SECONDS, False
    try:
        for done, item in enumerate(items, start=1):
            yield item
            if (now := monotonic()) >= next_draw:
                remaining = (now - start) / done * (total - done)
                _draw(f"{what}: {done:,} of {total:,}, about {remaining:.0f} s left")
                next_draw, drawn = now + REDRAW_SECONDS, True
    finally:
        if drawn:
            _draw("")
        _speaking.release()


@contextmanager
def waiting(what: str) -> Iterator[None]:
    """Show the seconds that the block has taken so far, for work that has no items to count."""
    if sys.platform == "emscripten" or not _may_speak():  # a browser's Python has no threads
        yield
        return
    start, finished = monotonic(), Event()

    def tick() -> None:
        if not finished.wait(QUIET_SECONDS):
            while not finished.wait(REDRAW_SECONDS):
                _draw(f"{what}: {monotonic() - start:.0f} s so far")
            _draw("")

    clock = Thread(target=tick, daemon=True)
    clock.start()
    try:
        yield
    finally:
        finished.set()
        clock.join()
        _speaking.release()


def _may_speak() -> bool:
    return bool(sys.stderr and sys.stderr.isatty() and _speaking.acquire(blocking=False))


def _draw(line: str) -> None:
    """Write over the last line with spaces: an older Windows console shows escape codes raw."""
    print(f"\r{line:{WIDTH}}\r", end="", file=sys.stderr, flush=True)
