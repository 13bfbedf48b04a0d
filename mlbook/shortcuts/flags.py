"""Rows marked by one byte each, 1 or 0."""


def positions_of_ones(flags: bytes) -> list[int]:
    """Where the ones are. Splitting at them steps over each run of zeros at once.

    >>> positions_of_ones(bytes([0, 1, 0, 0, 1]))
    [1, 4]
    """
    row = -1
    return [row := row + len(gap) + 1 for gap in flags.split(b"\1")[:-1]]
