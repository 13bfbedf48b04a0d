"""The pictures in chapter 8's text."""

from typing import Any

import mlbook as ml
from mlbook.algorithms.ch03_tree import Example, Node, best_split, grow, majority_leaf
from mlbook.algorithms.ch08_preparing import balanced_weights, fill_by_group, group_medians, median
from mlbook.algorithms.ch09_joins import rows_by_key
from mlbook.figures.kinds import Figure, Label

from ..ch03_trees.pictures import leaves_of
from ..shapes import rectangle

PCLASS = [1, 1, 1, 1, 3, 3, 3]
AGES: list[Any] = [30, 38, 76, None, 18, 32, None]
OUTCOMES = ["lived", "died", "lived", "died", "died", "died", "died"]
KNOWN = [(age, pclass) for age, pclass in zip(AGES, PCLASS, strict=True) if age is not None]
MEDIANS = group_medians(AGES, PCLASS)
FILLED = fill_by_group(AGES, PCLASS, MEDIANS, overall=median([age for age, _ in KNOWN]))
PLANE = {"Pclass": (0.1, 3.9), "Age": (10.0, 85.0)}


def medians() -> Figure:
    """A line of ages for each class, with the first class on top."""
    words = [Label((0, -pclass), f"Pclass {pclass}", "right") for pclass in MEDIANS]
    words += [Label((age, -pclass + 0.1), f"{age}", "above") for age, pclass in KNOWN]
    for pclass, age in MEDIANS.items():
        words.append(Label((age, -pclass - 0.1), f"median {age:g}", "below"))
    return ml.plot_diagram(
        "A median for each class",
        "Age",
        points={"known age": [(age, -pclass) for age, pclass in KNOWN]},
        marked={"median": [(age, -pclass) for pclass, age in MEDIANS.items()]},
        lines={"_": [[(16, -pclass), (80, -pclass)] for pclass in MEDIANS]},
        labels=words,
    ).zoom((-2, 80), (-4.3, 0.1))


def first_question(title: str, weights: list[float]) -> Figure:
    """The passengers with their weights, over the answers of a tree of depth 1."""
    places = list(zip(PCLASS, FILLED, strict=True))
    examples = [
        Example({"Pclass": pclass, "Age": age}, outcome, weight)
        for (pclass, age), outcome, weight in zip(places, OUTCOMES, weights, strict=True)
    ]
    tree = grow(examples, best_split, majority_leaf, max_depth=1)
    assert isinstance(tree, Node)
    column, threshold, _ = tree.split
    regions = {
        leaf.value: [rectangle(part["Pclass"], part["Age"])]
        for leaf, part in leaves_of(tree, PLANE)
    }
    rows = rows_by_key(OUTCOMES)
    points = {outcome: [places[row] for row in rows[outcome]] for outcome in sorted(rows)}
    words = [
        Label(
            place,
            " + ".join(f"{weights[row]:g}" for row in here),
            "above" if len(here) > 1 else "right",
        )
        for place, here in rows_by_key(places).items()
    ]
    title = f"{title}: {column} ≤ {threshold:g}"
    figure = ml.plot_diagram(title, "Pclass", "Age", points=points, regions=regions, labels=words)
    return figure.zoom(PLANE["Pclass"], PLANE["Age"])


def two_trees() -> Figure:
    panels = [
        first_question("Unweighted", [1] * len(OUTCOMES)),
        first_question("Balanced", balanced_weights(OUTCOMES)),
    ]
    return ml.plot_side_by_side(panels, "Weights change the best question")
