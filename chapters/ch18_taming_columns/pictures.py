"""The pictures in chapter 18's text."""

import mlbook as ml
from mlbook.algorithms.ch02_preprocessing import mean
from mlbook.algorithms.ch03_tree import Leaf, Node, Split, walk
from mlbook.algorithms.ch18_monotone import constrain
from mlbook.algorithms.ch18_taming import band_of, by_level, cap, rank_levels, smoothed_means
from mlbook.figures.kinds import Figure, Pair

HOURS = [35, 20, 99, 45, 50, 12, 28, 40, 60]
TOWNS = "Ash Birch Cedar Ash Birch Birch Ash Birch Birch".split()
HIGH = [1, 0, 1, 1, 1, 0, 0, 0, 0]
LEVELS = by_level(TOWNS, HIGH)
MEANS = {town: mean(own) for town, own in LEVELS.items()}
SHORT = Node(Split("Rank", 2.5, 0), Leaf(0.6, 2), Leaf(-0.9, 3))
LONG = Node(Split("Rank", 1.5, 0), Leaf(1.4, 1), Leaf(0.2, 3))
TREE = Node(Split("Hours", 42.5, 0), SHORT, LONG)


def caps_and_bands() -> Figure:
    limit, edges = 60, [30, 45]
    capped = cap(HOURS, low=0, high=limit)
    moves = [[(old, 1), (new, 1)] for old, new in zip(HOURS, capped, strict=True) if old != new]
    points = {"row": [(hours, y) for hours in HOURS for y in (0, 1)]}
    labels: list[tuple[Pair, str, str]] = [
        ((hours, 0), str(band_of(hours, edges)), "below") for hours in HOURS
    ]
    labels += [((80, 1), f"capped at {limit}", "above"), ((80, 0), "each row's band", "below")]
    labels += [((edge, 0.25), str(edge), "above") for edge in edges]
    labels.append(((19, 0.25), "edges:", "above"))
    return ml.plot_diagram(
        "A cap, and three bands",
        "Hours",
        points=points,
        labels=labels,
        lines={"_edges": [[(edge, -0.05), (edge, 0.25)] for edge in edges]},
        arrows={"_": moves},
    ).zoom((5, 105), (-0.5, 1.5))


def smoothing() -> Figure:
    overall, smoothed = mean(HIGH), smoothed_means(TOWNS, HIGH, smoothing=2)
    before = [(MEANS[town], y) for y, town in enumerate(LEVELS)]
    after = [(smoothed[town], y) for y, town in enumerate(LEVELS)]
    names = [f"{town}: {sum(own)} of {len(own)}" for town, own in LEVELS.items()]
    return ml.plot_diagram(
        "Smoothing, with m = 2",
        "the town's number",
        points={"own mean": before, "smoothed": after},
        labels=[*zip(before, names, strict=True), ((overall, 2.4), "overall mean")],
        lines={"_mean": [[(overall, -0.5), (overall, 2.4)]]},
        arrows={"_": list(zip(before, after, strict=True))},
    ).zoom((0, 1.2), (-0.5, 2.8))


def by_hours(title: str, tree: Node | Leaf) -> Figure:
    """What the tree gives each town, as the hours rise."""
    cut = TREE.split.threshold
    lines, labels = {}, []
    for town, rank in rank_levels(MEANS).items():
        short, long = (walk(tree, {"Hours": hours, "Rank": rank}).value for hours in (20, 60))
        lines[f"{town}, rank {rank:g}"] = [[(20, short), (cut, short), (cut, long), (60, long)]]
        labels += [((28, short), f"{short:.1f}"), ((54, long), f"{long:.1f}")]
    figure = ml.plot_diagram(
        title, "Hours", "leaf value", lines=lines, labels=dict.fromkeys(labels)
    )
    return figure.zoom((17, 63), (-1.1, 1.8))


def one_way() -> Figure:
    panels = [by_hours("As grown", TREE), by_hours("Constrained", constrain(TREE, {"Hours": 1}))]
    return ml.plot_side_by_side(panels, "More hours may not lower the score")
