"""The scores that `train` and `compare` report. The first of each task ranks the models."""

from collections.abc import Iterable, Sequence

from mlbook.evaluation.confusion import f1_score
from mlbook.evaluation.cross_validation import Metric, Trial
from mlbook.evaluation.metrics import (
    accuracy,
    mean_absolute_error,
    r2_score,
    root_mean_squared_error,
)
from mlbook.evaluation.roc import roc_auc
from mlbook.stats import mean
from mlbook.support.cells import Label

FOR_CLASSES: dict[str, Metric] = {"accuracy": accuracy, "f1": f1_score, "auc": roc_auc}
FOR_NUMBERS: dict[str, Metric] = {
    "r2": r2_score,
    "mae": mean_absolute_error,
    "rmse": root_mean_squared_error,
}
METRICS = {"classification": FOR_CLASSES, "regression": FOR_NUMBERS}
_LEGENDS = {
    "classification": (
        "accuracy: the share of rows predicted right. f1, {scope}: high only if a class is both "
        "found and seldom wrongly claimed. auc: how well the probabilities rank the rows; guessing "
        "gives 0.5."
    ),
    "regression": (
        "r2: the share of the variance explained; 1 is perfect. mae: the average miss. rmse: the "
        "same, but large misses count for more."
    ),
}
BASELINE_LEGENDS = {
    "classification": "The baseline always predicts the commonest training label.",
    "regression": "The baseline always predicts the training mean.",
}


def legend(task: str, labels: Iterable[Label]) -> str:
    """What the scores mean. Of two classes, F1 is about the later one, which it names."""
    classes = sorted(set(labels))
    scope = f"for the class {classes[1]!r}" if len(classes) == 2 else "averaged over the classes"
    return _LEGENDS[task].format(scope=scope)


def written(score: float | None) -> str:
    """Four decimal places, unless they would all be zeros."""
    return "" if score is None else f"{score:.3g}" if 0 < abs(score) < 1e-3 else f"{score:z.4f}"


def mean_scores(task: str, trials: Sequence[Trial]) -> dict[str, float]:
    """Each metric's mean over the trials. AUC needs probabilities, and two classes to rank."""
    rankable = [trial for trial in trials if trial.probabilities and len(set(trial.actual)) > 1]
    scores = {}
    for name, metric in METRICS[task].items():
        if suitable := rankable if metric is roc_auc else trials:
            scores[name] = mean([trial.score(metric) for trial in suitable])
    return scores
