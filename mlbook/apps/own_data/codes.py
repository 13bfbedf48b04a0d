"""Codes that mean "unknown": those that a file seems to hold, and those named by --missing."""

from collections import Counter
from collections.abc import Collection, Sequence
from shlex import quote

from mlbook.apps.own_data.text_columns import SAMPLE
from mlbook.files.blanks import marked_numbers, markers_by_column
from mlbook.files.numbers import STOPWATCH, split_unit
from mlbook.files.numeric import Rule
from mlbook.files.sheet import Sheet
from mlbook.support.cells import Cell, kind_of, present
from mlbook.support.display import counted

NEIGHBOURS = 10
MANY_AMOUNTS = 10  # different ones; fewer do well enough as categories


def missing_code(cells: Sequence[Cell]) -> float | None:
    """A round negative number that lies apart below the rest, or all nines far above them.

    >>> missing_code([-200, 3, 5, -200, 4]), missing_code([1, 2, 5, 99]), missing_code([-1, 0, 1])
    (-200, 99, None)
    """
    if kind_of(cells) != "number" or len(values := sorted(set(cells) - {None})) < 4:
        return None
    low, second, last, high = *values[:2], *values[-2:]
    if _all_nines(high) and high - last > 2 * (last - low):
        return float(high) if high % 1 else int(high)
    apart = second - low > max(-second, values[: NEIGHBOURS + 1][-1] - second)
    if low < 0 and apart and (_all_nines(low) or (low % 1 == 0 and cells.count(low) > 1)):
        return float(low) if low % 1 else int(low)
    return None


def _all_nines(number: float) -> bool:
    return abs(number) >= 99 and set(str(number).removesuffix(".0")) <= set("-9.")


def about_code(name: str, cells: Sequence[Cell]) -> str | None:
    """What to ask of a column that seems to hold such a code."""
    if (code := missing_code(cells)) is None:
        return None
    return (
        f"{name!r} is {code} in {counted(cells.count(code), 'row')}, far from its other values. "
        f"If that means unknown, add --missing {quote(f'{name}={code}')}; "
        f"if it is real, add --number {quote(name)}"
    )


def about_amounts(name: str, cells: Sequence[Cell]) -> str | None:
    """What to say of a text column that is mostly numbers with one ending, such as 80K."""
    if kind_of(cells) != "text":
        return None
    texts = present(dict.fromkeys(cells))[:SAMPLE]
    endings = Counter(amount.unit for amount in map(split_unit, texts) if amount and amount.unit)
    for ending, count in endings.items():
        if ending != STOPWATCH and count >= max(MANY_AMOUNTS, len(texts) / 2):
            fix = f"add --number {quote(name)}"
            return f"{name!r} is read as text. If it holds amounts in {ending!r}, {fix}"
    return None


def count_marked(cells: Sequence[str], markers: Sequence[str]) -> int:
    """How many cells are one of the markers, as text or as the same number."""
    numbers, found = marked_numbers(markers), 0
    for text, count in Counter(cells).items():
        amount = split_unit(text) if numbers else None
        if text in markers or (amount and numbers & marked_numbers([text], amount.unit)):
            found += count
    return found


def labels_lost(missing: Sequence[str], sheet: Sheet, rule: Rule) -> list[str]:
    """A warning if a marker that was given for every column also blanked labels."""
    for_all = [marker for marker in rule.markers if marker and marker in map(str.strip, missing)]
    if not (for_all and (lost := count_marked(sheet.column(rule.name).cells, for_all))):
        return []
    return [
        f"--missing applies to every column, and made {counted(lost, 'label')} of {rule.name!r} "
        f"blank; to mean one column, write --missing {quote(f'COL={for_all[0]}')}"
    ]


def unmatched_markers(missing: Sequence[str], sheet: Sheet, names: Collection[str]) -> list[str]:
    """The words given to --missing that no cell holds."""
    return [
        word
        for word in missing
        if not any(
            count_marked(sheet.column(name).cells, markers)
            for name, markers in markers_by_column([word], names).items()
        )
    ]
