"""The scores that `train`, `compare` and `evaluate` report, and how far they can be trusted."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from math import exp, log
from typing import Any, NamedTuple

import mlbook
from mlbook.algorithms.ch11_cross_validation import take
from mlbook.apps.lessons.report import Report
from mlbook.evaluation.cross_validation import Metric, Trial
from mlbook.evaluation.jackknife import jackknife_margin, jackknife_samples
from mlbook.files.names import folded
from mlbook.support.cells import Cell, Label, Labels
from mlbook.support.display import align, width
from mlbook.support.errors import SettingError, some_of

WIDTH = 80
PARTS = 25  # of the test rows, each left out in turn to find an interval
MOST_RECALLS = 5
TINY = 1e-9
FOR_CLASSES: dict[str, Metric] = {
    "accuracy": mlbook.accuracy,
    "f1": mlbook.f1_score,
    "auc": mlbook.roc_auc,
}
FOR_NUMBERS: dict[str, Metric] = {
    "r2": mlbook.r2_score,
    "mae": mlbook.mean_absolute_error,
    "rmse": mlbook.root_mean_squared_error,
}
METRICS = {"classification": FOR_CLASSES, "regression": FOR_NUMBERS}
GLOSSARY = {
    "accuracy": "the share of rows predicted right",
    "f1": "high if a class is found, and seldom in error",
    "auc": "how well the rows are ranked; guessing gives 0.5",
    "r2": "the share of variance explained",
    "mae": "the average miss",
    "rmse": "the same, but large misses weigh more",
}


class Scoring(NamedTuple):
    """F1 is about the `positive` class, or else an average. The `rare` ones need watching."""

    task: str
    positive: Label = None
    rare: Labels = ()

    @property
    def headline(self) -> str:
        """The score to go by. Where a class is rare, guessing the majority has a high accuracy."""
        return "r2" if self.task == "regression" else "f1" if self.rare else "accuracy"

    @property
    def first_metric(self) -> Metric:
        """Accuracy, or R²."""
        return next(iter(METRICS[self.task].values()))

    def score(self, name: str, trial: Trial) -> float:
        if name == "f1" and self.positive is not None:
            classes = [*trial.classes, self.positive]
            return mlbook.f1_score(trial.actual, trial.predicted, self.positive, classes)
        return trial.score(METRICS[self.task][name])

    def mean_scores(self, trials: Sequence[Trial]) -> dict[str, float]:
        """Each metric's mean over the trials. AUC needs probabilities, and two classes to rank."""
        rankable = [trial for trial in trials if trial.probabilities and len(set(trial.actual)) > 1]
        return {
            name: mlbook.mean([self.score(name, trial) for trial in suitable])
            for name in METRICS[self.task]
            if (suitable := rankable if name == "auc" else trials)
        }

    def interval(self, trial: Trial, units: Sequence[Hashable]) -> list[float] | None:
        """The headline's 95% interval by the jackknife. Rows of one unit are left out together."""
        samples = jackknife_samples(units, PARTS)
        if len(samples) < 3:
            return None
        scores = []
        for rows in samples:
            rest = Trial(take(trial.actual, rows), take(trial.predicted, rows), trial.classes)
            scores.append(self.score(self.headline, rest))
        value = self.score(self.headline, trial)
        if self.task == "regression":  # 1 - R² is a ratio, so it errs by a factor
            margin = jackknife_margin([log(max(1 - r2, TINY)) for r2 in scores])
            factor = exp(min(margin, -log(TINY)))
            return [1 - (1 - value) * factor, 1 - (1 - value) / factor]
        n_units = len(set(units))
        cases = min(n_units, sum(label in self.rare for label in trial.actual) or n_units)
        margin = jackknife_margin(scores) or 3 / cases  # if none differ, the rule of three
        return [max(0.0, value - margin), min(1.0, value + margin)]

    def results(self, trial: Trial, baseline: Trial, units: Sequence[Hashable]) -> dict[str, Any]:
        """All that is reported of one test, as `--json` prints it."""
        found: dict[str, Any] = {
            "test": self.mean_scores([trial]),
            "baseline": self.mean_scores([baseline]),
            "interval": {self.headline: self.interval(trial, units)},
        }
        if self.task == "classification":
            matrix = mlbook.ConfusionMatrix(trial.actual, trial.predicted, trial.classes)
            recalls = [
                row[k] / sum(row) if any(row) else None for k, row in enumerate(matrix.counts)
            ]
            found |= {"positive": self.positive, "classes": list(matrix.classes)}
            found |= {"confusion": matrix.counts, "recall": recalls}
        return found

    def legend(self) -> str:
        """What the baseline does, and which class F1 is about."""
        if self.task == "regression":
            return "The baseline always predicts the mean."
        positive = self.positive
        scope = "the classes' average" if positive is None else f"for the class {positive!r}"
        return f"The baseline always predicts the commonest class. f1 is {scope}."


def scoring_for(task: str, t: Labels, asked: str | None) -> Scoring:
    """A class is rare if another has twice its rows. Of two, F1 is about the clearly rarer one."""
    if task == "regression":
        return Scoring(task)
    counts = Counter(t)
    classes = sorted(counts)
    rare = [label for label in classes if 2 * counts[label] <= max(counts.values())]
    if asked is not None:
        named = [c for c in classes if str(c) == asked]
        named += [c for c in classes if folded(str(c)) == folded(asked)]
        if not named:
            raise SettingError(f"--positive must be one of {some_of(classes)}, not {asked!r}")
        return Scoring(task, named[0], rare)
    if len(classes) != 2:
        return Scoring(task, None, rare)
    return Scoring(task, classes[0] if counts[classes[0]] < 0.4 * len(t) else classes[1], rare)


def written(score: float | None) -> str:
    """Three decimal places, or three digits of a very small score."""
    return "" if score is None else f"{score:.3g}" if 0 < abs(score) < 0.01 else f"{score:z.3f}"


def tell_results(
    report: Report, scoring: Scoring, found: Mapping[str, Any], name: str, glossary: bool = False
) -> None:
    """The scores beside the baseline's, the interval, and how each class fared."""
    rows = []
    for metric, score in found["test"].items():
        meaning = GLOSSARY[metric] if glossary else ""
        rows.append([metric, written(score), written(found["baseline"][metric]), meaning])
    report.table(["", name, "baseline", ""], rows)
    sure = "With so few rows or subjects, it could be far off."
    if interval := found["interval"][scoring.headline]:
        sure = f"Its 95% interval is {interval[0]:z.2f} to {interval[1]:z.2f}."
    report.text(f"Go by {scoring.headline}. {sure} {scoring.legend()}")
    if "confusion" in found:
        tell_classes(report, found["classes"], found["confusion"], found["recall"])


def tell_classes(
    report: Report, classes: list[Label], counts: list[list[int]], recalls: list[float | None]
) -> None:
    """The confusion matrix if it fits, and otherwise the classes that are found least often."""
    header = ["actual \\ predicted", *classes, "recall"]
    rows: list[list[Cell]] = [[c, *counts[k], written(recalls[k])] for k, c in enumerate(classes)]
    if max(map(width, align(header, rows).splitlines())) > WIDTH - 2:
        worst = sorted((recall, k) for k, recall in enumerate(recalls) if recall is not None)
        header = ["hardest classes", "rows", "recall"]
        rows = [[classes[k], sum(counts[k]), written(recall)] for recall, k in worst[:MOST_RECALLS]]
    report.table(header, rows)
