"""Chapter 11: folds that are shuffled, that keep groups whole, or that respect time.

Give them to `cross_validate` as its `folds`, or one fold to `take_fold`. With groups or times,
a share counts those, unless you ask for `by_rows`. To keep copies together, let each row be its
own name: `groups = x.tuples(x.names)`.

>>> [fold.test for fold in k_fold(7, k=3)]
[[6, 2, 1], [3, 0], [5, 4]]
>>> group_shuffle_split(["Ann", "Bo", "Ann", "Cy"], test_size=0.3)
Fold(train=[3, 1], test=[0, 2])
>>> time_holdout([2023, 2021, 2022, 2020], test_size=0.25)
Fold(train=[3, 1, 2], test=[0])
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence, Sized
from math import inf

from mlbook.algorithms import ch11_cross_validation
from mlbook.algorithms.ch02_preprocessing import count_training_rows, shuffled
from mlbook.algorithms.ch09_joins import rows_by_key
from mlbook.algorithms.ch11_grouped_splits import (
    even_folds,
    folds_from,
    forward_folds,
    keep_together,
    resize_test,
    start_of_latest,
)
from mlbook.algorithms.ch11_stratified_folds import deal_into_folds
from mlbook.algorithms.ch16_stratified import rows_by_class
from mlbook.editions import generator
from mlbook.evaluation.checks import check_fold_count, check_test_size
from mlbook.evaluation.split import Fold, holdout, stratified_holdout
from mlbook.rng import Random
from mlbook.support.cells import Label, Labels
from mlbook.support.errors import DataError
from mlbook.support.settings import check_flag, check_whole, is_number


def k_fold(n: int, k: int = 5, seed: int = 0, edition: str = "ruby") -> list[Fold]:
    """Shuffle the positions of n rows, as that edition of the book does, and cut k folds."""
    check_fold_count(n, k)
    return [Fold(*fold) for fold in ch11_cross_validation.k_fold(n, k, generator(seed, edition))]


def stratified_k_fold(t: Labels, k: int = 5, seed: int = 0) -> list[Fold]:
    """Folds with the same mix of classes: each class is shuffled and dealt out like cards."""
    check_fold_count(len(t), k)
    return [Fold(*fold) for fold in deal_into_folds(rows_by_class(t), k, Random(seed))]


def group_shuffle_split(
    groups: Iterable[Hashable],
    test_size: float = 0.2,
    seed: int = 0,
    stratify: Labels | None = None,
    by_rows: bool = False,
) -> Fold:
    """Hold back whole groups. Give the labels as `stratify` to share out each class fairly."""
    check_flag("by_rows", by_rows)
    members = _members(groups, least=2)
    if stratify is None:
        fold = holdout(len(members), test_size, seed)
    else:
        fold = stratified_holdout(_rarest_labels(members, stratify), test_size, seed)
    if by_rows:
        sizes = [len(rows) for rows in members]
        fold = Fold(*resize_test(sizes, fold, wanted=test_size * sum(sizes)))
    return Fold(*keep_together(members, fold))


def group_k_fold(
    groups: Iterable[Hashable], k: int = 5, seed: int = 0, stratify: Labels | None = None
) -> list[Fold]:
    """k folds with about as many rows each, in just one of which each group is tested."""
    check_whole("the number of folds", k, least=2)
    members = _members(groups, least=k)
    sizes = [len(rows) for rows in members]
    labels = None if stratify is None else _rarest_labels(members, stratify)
    if len(set(sizes)) > 1:
        folds = _even_folds(sizes, labels or [0] * len(sizes), k, seed)
    elif labels is None:
        folds = k_fold(len(members), k, seed)
    else:
        folds = stratified_k_fold(labels, k, seed)
    return [Fold(*keep_together(members, fold)) for fold in folds]


def time_holdout(
    times: Iterable[float | None], test_size: float = 0.2, by_rows: bool = False
) -> Fold:
    """Hold back the latest rows. A row whose time is blank is never tested."""
    check_flag("by_rows", by_rows)
    known, n = _times(times, least=2)
    if by_rows:
        n = len(known) - known.count(-inf)
    check_test_size(n, test_size)
    return _forward_folds(known, 1, n - count_training_rows(n, test_size), by_rows)[0]


def time_series_split(
    times: Iterable[float | None], k: int = 5, by_rows: bool = False
) -> list[Fold]:
    """Cut time into k + 1 spans. Each but the first is tested, after learning from all before.

    With `by_rows` there may be fewer, since the rows of one time are never parted.
    """
    check_whole("the number of folds", k, least=2)
    check_flag("by_rows", by_rows)
    known, n = _times(times, least=2 if by_rows else k + 1)
    if by_rows:
        n = len(known) - known.count(-inf)
    return _forward_folds(known, k, n // (k + 1), by_rows)


def _even_folds(sizes: Sequence[int], labels: Labels, k: int, seed: int) -> list[Fold]:
    order = shuffled(range(len(sizes)), Random(seed))
    folds = []
    for test in even_folds(sizes, labels, order, k):
        tested = set(test)
        folds.append(Fold([group for group in order if group not in tested], test))
    return folds


def _forward_folds(times: Sequence[float], k: int, size: int, by_rows: bool) -> list[Fold]:
    """`size` counts each fold's different times or, with `by_rows`, its rows."""
    if not by_rows:
        return [Fold(*fold) for fold in forward_folds(times, k, size)]
    dated = [time for time in times if time != -inf]
    starts = {start_of_latest(dated, spans * size) for spans in range(1, k + 1)}
    return [Fold(*fold) for fold in folds_from(times, sorted(starts))]


def _members(groups: Iterable[Hashable], least: int) -> list[list[int]]:
    """Each group's rows. Nothing says that rows with a blank group are related, so each is one."""
    try:
        keys = [object() if group is None else group for group in groups]
        members = list(rows_by_key(keys).values())
    except TypeError:
        raise DataError("groups needs a value for each row, as x.column('id') gives") from None
    if len(members) < least:
        raise DataError(f"this split needs at least {least} groups, not {len(members)}")
    return members


def _rarest_labels(members: Sequence[Sequence[int]], t: Labels) -> list[Label]:
    """A group counts as the rarest class in it, which is the one that a side could run short of."""
    t = list(t) if isinstance(t, Sized) else []
    if len(t) != sum(map(len, members)) or None in t:
        raise DataError("stratify needs a label for each row, as in stratify=t")
    counts = Counter(t)
    return [min((t[row] for row in rows), key=counts.__getitem__) for rows in members]


def _times(times: Iterable[float | None], least: int) -> tuple[list[float], int]:
    """The times, with blanks as the earliest of all, and the number of different known ones."""
    cells = list(times) if isinstance(times, Iterable) else [""]
    if not all(cell is None or is_number(cell) for cell in cells):
        raise DataError("times needs a number for each row, such as the trend that DateParts makes")
    if (n := len(set(cells) - {None})) < least:
        raise DataError(f"this split needs at least {least} different times, not {n}")
    return [-inf if cell is None else cell for cell in cells], n
