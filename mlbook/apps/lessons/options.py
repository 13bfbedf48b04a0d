"""What the reader chose for one run of a lesson."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple


class Options(NamedTuple):
    """The options of `mlbook run`. `reading` holds those that go to `Table.load`."""

    data: str | None = None
    out: str = "model"
    full: bool = False
    target: str | None = None
    features: Sequence[str] | None = None
    reading: Mapping[str, Any] = {}
    edition: str = "ruby"
    every_core: bool = False
    has_sockets: bool = True  # a browser's Python has none
    reduced: bool = False  # lessons 17, 18 and A on so little that plain code is quick enough

    @property
    def chooses_columns(self) -> bool:
        return bool(self.target or self.features)
