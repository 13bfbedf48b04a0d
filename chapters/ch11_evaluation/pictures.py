"""The pictures in chapter 11's text."""

from itertools import pairwise

import mlbook as ml
from mlbook.algorithms.ch11_confusion import confusion_counts, outcomes_of
from mlbook.algorithms.ch11_cross_validation import cut_into_folds
from mlbook.algorithms.ch11_roc import auc, roc_points
from mlbook.figures.kinds import Figure, Pair

from ..shapes import box

CHANCES = [0.95, 0.8, 0.7, 0.6, 0.6, 0.4, 0.35, 0.25, 0.2, 0.1]
SURVIVED = [1, 1, 0, 1, 0, 0, 1, 0, 0, 0]
POSITIVES = [chance for chance, survived in zip(CHANCES, SURVIVED, strict=True) if survived]
NEGATIVES = [chance for chance, survived in zip(CHANCES, SURVIVED, strict=True) if not survived]
XS, YS, THRESHOLDS = roc_points(POSITIVES, NEGATIVES)
CURVE = list(zip(XS, YS, strict=True))
RATES = "False positive rate", "True positive rate"


def outcomes() -> Figure:
    predicted = [int(chance >= 0.5) for chance in CHANCES]
    tp, fp, fn, tn = outcomes_of(confusion_counts(SURVIVED, predicted, [0, 1]), k=1, n=10)
    figure = ml.plot_diagram(
        "One threshold, four outcomes",
        "Chance of surviving",
        points={"died": [(c, 0) for c in NEGATIVES], "survived": [(c, 1) for c in POSITIVES]},
        lines={"threshold": [[(0.5, -0.3), (0.5, 1.7)]], "_": [[(0, 0.7), (1, 0.7)]]},
        labels=[
            ((0.25, 1), f"misses: FN = {fn}"),
            ((0.75, 1), f"correct: TP = {tp}"),
            ((0.25, 0), f"correct: TN = {tn}"),
            ((0.75, 0), f"false alarms: FP = {fp}"),
        ],
    )
    return figure.zoom((0, 1), (-0.3, 1.7))


def lowering() -> Figure:
    moves = {
        (True, False): "A survivor reaches it, so the curve steps up",
        (False, True): "Someone who died reaches it, so the curve steps right",
        (True, True): "A survivor ties with someone who died, so the step slopes",
        (False, False): "Nobody reaches it",
    }
    frames = []
    for i, (x, y, threshold) in enumerate(zip(XS, YS, THRESHOLDS, strict=True)):
        figure = ml.plot_diagram(
            f"Threshold {threshold}" if i else "Threshold infinity",
            *RATES,
            lines={"ROC curve so far": [CURVE[: i + 1]]},
            marked={"this threshold": [(x, y)]},
        )
        move = moves[threshold in POSITIVES, threshold in NEGATIVES]
        rates = (
            f"the true positive rate is {4 * y:.0f}/4, and the false positive rate {6 * x:.0f}/6"
        )
        frames.append((figure, f"{move}: {rates}."))
    edges = (-0.06, 1.06)
    return ml.plot_steps(frames, edges, edges, few=[2, 3, 4, 9], title="The threshold falls")


def area() -> Figure:
    strips = [[(a[0], 0), a, b, (b[0], 0)] for a, b in pairwise(CURVE) if a[0] < b[0]]
    heights = [(((a[0] + b[0]) / 2, 0), f"{(a[1] + b[1]) / 2:g}", "above") for _, a, b, _ in strips]
    sides = ["left", "left", "left", "right", "above", "right", *["above"] * 4]
    names = ["∞", *map(str, THRESHOLDS[1:])]
    figure = ml.plot_diagram(
        f"The area under the curve is {auc(POSITIVES, NEGATIVES):.4f}",
        *RATES,
        points={"ROC curve": CURVE},
        lines={"ROC curve": [CURVE]},
        regions={"_": strips},
        labels=[*zip(CURVE, names, sides, strict=True), *heights],
    )
    return figure.zoom((-0.16, 1.08), (-0.05, 1.13))


def folds() -> Figure:
    order = [2, 8, 4, 9, 1, 6, 7, 3, 0, 5]
    regions: dict[str, list[list[Pair]]] = {"training rows": [], "test rows": []}
    labels = []
    for turn, (_, test) in enumerate(cut_into_folds(order, k=3), start=1):
        labels.append(((-0.4, -turn), f"Turn {turn}", "left"))
        for x, row in enumerate(order):
            role = "test rows" if row in test else "training rows"
            regions[role].append(box(x, -turn, 0.9, 0.6))
            labels.append(((x, -turn), str(row), "on"))
    figure = ml.plot_diagram("Three folds of ten rows", regions=regions, labels=labels)
    return figure.zoom((-2.3, 9.6), (-3.5, -0.5))
