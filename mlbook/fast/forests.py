"""What a forest does around each tree: drawing its bag and columns, and placing the other rows.

The draws take the same numbers from the stream as mlbook/rng.py does, with fewer calls for each.
"""

from collections.abc import Iterator, Mapping, Sequence
from struct import unpack

from mlbook.algorithms.ch03_tree import Leaf, Node
from mlbook.rng import Random

BLOCK = 2_000  # rows whose leaves are held at once


def bag_counts(n: int, rng: Random) -> list[int]:
    """Chapter 10's `bag_counts`, drawing at once as many numbers as are still needed."""
    if n == 1:
        return [1]  # a choice of one takes nothing from the stream
    mask = (1 << (n - 1).bit_length()) - 1
    counts, needed = [0] * (mask + 1), n
    while needed:
        for number in unpack(f"<{needed}I", rng.randbytes(4 * needed)):
            counts[number & mask] += 1
        needed = n - sum(counts[:n])  # those that came out too high are drawn again
    return counts[:n]


def draw_columns(varying: list[str], n_columns: int, rng: Random) -> list[str]:
    """Chapter 10's `draw_columns`, in one loop."""
    left, drawn, n = list(varying), [], len(varying)
    for size in range(n, max(n - n_columns, 1), -1):
        mask = (1 << (size - 1).bit_length()) - 1
        while (position := rng.getrandbits(32) & mask) >= size:
            pass
        drawn.append(left.pop(position))
    return drawn + left if n <= n_columns else drawn


def walk_together(
    root: Node | Leaf, columns: Mapping[str, Sequence[float]], rows: list[int]
) -> dict[int, Leaf]:
    """The leaf that `walk` takes each row to, asking each question of all its rows at once."""
    reached: dict[int, Leaf] = {}
    pending = [(root, rows)]
    while pending:
        part, members = pending.pop()
        if isinstance(part, Leaf):
            for row in members:
                reached[row] = part
            continue
        column, threshold = columns[part.split.column], part.split.threshold
        left, right = [], []
        for row in members:
            if column[row] <= threshold:
                left.append(row)
            else:
                right.append(row)
        if left:
            pending.append((part.left, left))
        if right:
            pending.append((part.right, right))
    return {row: reached[row] for row in rows}


def leaves_of_rows(
    roots: Sequence[Node | Leaf], columns: Mapping[str, Sequence[float]], n: int
) -> Iterator[list[Leaf]]:
    """For each of the n rows, the leaf that it reaches in each tree."""
    for start in range(0, n, BLOCK):
        rows = list(range(start, min(start + BLOCK, n)))
        by_tree = [walk_together(root, columns, rows).values() for root in roots]
        yield from map(list, zip(*by_tree, strict=True))
