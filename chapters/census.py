"""What lessons 17 and 18 share: the census table, in the article's three parts."""

from typing import Any, NamedTuple

import mlbook as ml
from mlbook.apps.lessons.lesson import Lesson
from mlbook.support.cells import Kind, Label

NUMBERS = ["age", "fnlwgt", "education.num", "capital.gain", "capital.loss", "hours.per.week"]
NAMES = """
    age workclass fnlwgt education education.num marital.status occupation relationship race sex
    capital.gain capital.loss hours.per.week native.country
""".split()
TRAIN_SHARE, VALIDATION_SHARE = 16_264 / 32_561, 8_156 / 32_561
REDUCED_ROWS, REDUCED_TREES = 400, 12


class Census(NamedTuple):
    """The whole table, and which of its rows train, validate and test."""

    x: ml.Table
    t: list[Label]
    train: range
    validation: range
    test: range

    def known(self) -> tuple[ml.Table, list[Label]]:
        """The rows that fitting may see: those that train, then those that validate."""
        return self.x.take(range(self.test.start)), self.t[: self.test.start]

    def sample(self) -> ml.Table:
        """Enough training rows for a partial dependence."""
        return self.x.take(self.train[:500])

    def aucs(self, fitted: Any) -> list[float]:
        """The AUC on each of the three parts."""
        chances = fitted.predict_proba(self.x)
        parts = [slice(rows.start, rows.stop) for rows in (self.train, self.validation, self.test)]
        return [ml.roc_auc(self.t[part], chances[part]) for part in parts]


def articles_model(lesson: Lesson, census: Census) -> ml.GradientBoostingClassifier:
    """The article's settings. Without --full, a tenth of its trees at ten times its rate."""
    full, n = lesson.options.full, len(census.train)
    trees = REDUCED_TREES if lesson.options.reduced else min(500, n // 5 + 1)
    return ml.GradientBoostingClassifier(
        n_estimators=5000 if full else trees,
        learning_rate=0.005 if full else 0.05,
        subsample=0.5,
        max_leaf_nodes=8,
        min_samples_leaf=min(100, n // 40 + 1),
        category_margin=0,
        validation_rows=len(census.validation),
    )


def load_census(lesson: Lesson) -> Census:
    kinds: dict[str, Kind | None] = {n: "number" if n in NUMBERS else "text" for n in NAMES}
    source = "these rows in another order"
    table = lesson.load("adult.csv", source, match=False, kinds=kinds | {"income_class": None})
    if lesson.options.reduced:
        table = table.head(REDUCED_ROWS)
    x, t = lesson.separate(table, "income_class")
    first, second = round(len(x) * TRAIN_SHARE), round(len(x) * (TRAIN_SHARE + VALIDATION_SHARE))
    census = Census(x, t, range(first), range(first, second), range(second, len(x)))
    if any(len(set(t[rows.start : rows.stop])) != 2 for rows in census[2:]):
        raise ml.DataError(
            "this lesson needs both classes of income_class in the first half of the rows, and in "
            "each of the last two quarters; give it more rows, in random order"
        )
    lesson.text(
        f"Who earns over $50K? Each row is a person in a US census. The first {first:,} rows "
        f"train, the next {second - first:,} choose the number of trees (they validate), and the "
        f"last {len(x) - second:,} test."
    )
    return census
