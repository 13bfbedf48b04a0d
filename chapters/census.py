"""What lessons 17 and 18 share: the census table in its three parts, and the article's settings."""

from collections.abc import Mapping
from typing import NamedTuple

from mlbook.apps.lessons.figures import Lines
from mlbook.apps.lessons.lesson import Lesson
from mlbook.evaluation.roc import roc_auc
from mlbook.models.boosting.model import (
    FittedGradientBoostingClassifier,
    GradientBoostingClassifier,
)
from mlbook.pipeline import FittedPipeline
from mlbook.protocols import Step
from mlbook.steps.ranges import Bin, Cap
from mlbook.support.cells import Kind, Label
from mlbook.table import Table

Boosted = FittedPipeline[FittedGradientBoostingClassifier]

NUMBERS = ["age", "fnlwgt", "education.num", "capital.gain", "capital.loss", "hours.per.week"]
NAMES = """
    age workclass fnlwgt education education.num marital.status occupation relationship race sex
    capital.gain capital.loss hours.per.week native.country
""".split()  # noqa: SIM905
TRAIN_SHARE, VALIDATION_SHARE = 16_264 / 32_561, 8_156 / 32_561

TAMING: list[Step] = [
    Cap("fnlwgt", 500_000),
    Cap("capital.gain", 10_000),
    Cap("hours.per.week", 80),
    Bin("age", [20, 25, 30, 35, 40, 45, 50, 55, 60, 65]),
    Bin("capital.loss", [1000, 1250, 1500, 1750, 2000]),
]
MONOTONE = {"education.num": 1, "capital.gain": 1, "native.country": -1}


class Census(NamedTuple):
    """The whole table, and which of its rows train, validate and test."""

    x: Table
    t: list[Label]
    train: range
    validation: range
    test: range
    full: bool

    def part(self, rows: range) -> tuple[Table, list[Label]]:
        return self.x.take(rows), self.t[rows.start : rows.stop]

    def known(self) -> tuple[Table, list[Label]]:
        """The rows that fitting may see: those that train, then those that validate."""
        return self.part(range(self.test.start))

    def sample(self) -> Table:
        """Enough training rows for a partial dependence."""
        return self.x.take(self.train[:500])

    def booster(self, monotone: Mapping[str, int] | None = None) -> GradientBoostingClassifier:
        """The article's model or, unless `full`, a tenth of its trees at ten times the rate."""
        return GradientBoostingClassifier(
            n_estimators=5000 if self.full else 500,
            learning_rate=0.005 if self.full else 0.05,
            subsample=0.5,
            max_leaf_nodes=8,
            min_samples_leaf=min(100, len(self.train) // 40 + 1),
            monotone=monotone,
            validation_rows=len(self.validation),
        )

    def aucs(self, fitted: Boosted) -> list[float]:
        """The AUC on each of the three parts."""
        parts = map(self.part, (self.train, self.validation, self.test))
        return [roc_auc(t, fitted.predict_proba(x)) for x, t in parts]


def load_census(lesson: Lesson) -> Census:
    kinds: dict[str, Kind | None] = {n: "number" if n in NUMBERS else "text" for n in NAMES}
    source = "these rows in another order"
    table = lesson.load("adult.csv", source, match=False, kinds=kinds | {"income_class": None})
    x, t = lesson.separate(table, "income_class")
    first, second = round(len(x) * TRAIN_SHARE), round(len(x) * (TRAIN_SHARE + VALIDATION_SHARE))
    census = Census(
        x, t, range(first), range(first, second), range(second, len(x)), lesson.options.full
    )
    model = census.booster()
    lesson.text(
        f"Who earns over $50K? The first {first:,} rows train, the next {second - first:,} choose "
        f"the number of trees, and the last {len(x) - second:,} test. Each model has "
        f"{model.n_estimators:,} trees of 8 leaves, at a learning rate of {model.learning_rate}."
    )
    return census


def loss_curves(title: str, model: FittedGradientBoostingClassifier) -> Lines:
    counts = range(1, len(model.rounds) + 1)
    curves = {
        "train": (counts, model.train_losses),
        "validation": (counts, model.validation_losses),
    }
    return Lines(title, "trees", "log loss", curves, mark=(model.best_count, "best count"))
