"""The pictures in appendix A's text."""

from collections.abc import Sequence

import mlbook as ml
from mlbook.figures.kinds import Figure

from ..ch03_trees.pictures import leaves_of
from ..shapes import box, rectangle
from .lesson import build_pipeline, score_depths, split_three_ways

MINUTES = [8, 18, 14, 1, None, 11, 3, 15, 9, 5, 6, None, 2, 12]
LOAN = "yes yes yes no yes no no yes no no no yes yes yes".split()
X = ml.Table.from_columns({"Minutes": MINUTES, "Loan": LOAN})
T = [0, 0, 0, 0, 0, 1, 0, 1, 1, 1, 1, 0, 0, 0]
PARTS = split_three_ways(len(T))
CLASSES = ["0: declined", "1: signed up"]
RANGES = {"Minutes": (0.0, 17.0), "Loan_yes": (-0.5, 1.5)}


def who_sees_what() -> Figure:
    train, validation, test = PARTS
    order = [*train, *validation, *test]
    names = dict(zip(["training", "validation", "test"], PARTS, strict=True))
    steps = {
        "Fit the deepest tree": train,
        "Choose the depth": validation,
        "Fit again, at that depth": train + validation,
        "Test once": test,
    }
    regions: dict[str, list[list[tuple[float, float]]]] = {name: [] for name in names}
    labels = []
    for line, (step, rows) in enumerate(steps.items()):
        y = -2 * line
        labels.append(((-0.7, y + 0.9), step, "right"))
        for row in rows:
            x, part = order.index(row), next(name for name in names if row in names[name])
            regions[part].append(box(x, y, 0.92, 0.9))
            labels.append(((x, y), str(row), "on"))
    strips = [box((len(T) - 1) / 2, -2 * i, len(T), 1) for i in range(len(steps))]
    figure = ml.plot_diagram(
        "Which rows each step sees", regions={"_": strips} | regions, labels=labels
    )
    return figure.zoom((-0.7, len(T) - 0.3), (-6.7, 1.4))


def labels_of(rows: Sequence[int]) -> list[int]:
    return [T[i] for i in rows]


def depths() -> Figure:
    fitted = build_pipeline("Minutes", ["Loan"], 3).fit(X.take(PARTS.train), labels_of(PARTS.train))
    prepared = fitted.transform(X)
    places = list(zip(prepared.column("Minutes"), prepared.column("Loan_yes"), strict=True))
    shown = PARTS.train + PARTS.validation
    points = {name: [places[i] for i in shown if T[i] == c] for c, name in enumerate(CLASSES)}
    ringed = {"validation row": [places[i] for i in PARTS.validation]}
    validation = prepared.take(PARTS.validation), labels_of(PARTS.validation)
    sides = [((9, 1.25), "a loan", "on"), ((9, -0.25), "no loan", "on")]
    frames = []
    for depth, scores in score_depths(fitted.model, [1, 2, 3], *validation).items():
        regions: dict[str, list[list[tuple[float, float]]]] = {name: [] for name in CLASSES}
        for leaf, part in leaves_of(fitted.model.cut_at(depth).tree.root, RANGES):
            regions[CLASSES[leaf.value]].append(rectangle(part["Minutes"], part["Loan_yes"]))
        figure = ml.plot_diagram(
            f"Depth {depth}", "Minutes", points=points, regions=regions, marked=ringed, labels=sides
        )
        right = round(scores.accuracy * len(PARTS.validation))
        frames.append(
            (figure, f"Of the 3 ringed rows, it gets {right} right. F1 is {scores.f1:.2g}.")
        )
    return ml.plot_steps(
        frames, RANGES["Minutes"], RANGES["Loan_yes"], title="One tree, three depths"
    )
