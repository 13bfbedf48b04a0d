"""The pictures in chapter 3's text."""

from collections.abc import Iterator, Sequence

import mlbook as ml
from mlbook.algorithms.ch03_tree import Example, Leaf, Node, best_split, grow, majority_leaf
from mlbook.algorithms.ch09_joins import rows_by_key
from mlbook.algorithms.ch10_forest import parts
from mlbook.figures.kinds import Figure

from ..shapes import rectangle

PASSENGERS = [
    (4, 9, "lived"),
    (10, 8, "lived"),
    (22, 12, "died"),
    (30, 7, "died"),
    (41, 70, "lived"),
    (58, 14, "died"),
    (63, 26, "died"),
]
SEVEN = [Example({"Age": age, "Fare": fare}, outcome) for age, fare, outcome in PASSENGERS]
AGES, FARES = (0, 70), (0, 80)

Box = dict[str, tuple[float, float]]  # the range of each column


def leaves_of(tree: Node | Leaf, box: Box) -> Iterator[tuple[Leaf, Box]]:
    """Each leaf, with the part of the plane that reaches it."""
    if isinstance(tree, Leaf):
        yield tree, box
        return
    column, threshold, _ = tree.split
    low, high = box[column]
    yield from leaves_of(tree.left, box | {column: (low, threshold)})
    yield from leaves_of(tree.right, box | {column: (threshold, high)})


def plane(tree: Node | Leaf, title: str) -> Figure:
    """The passengers, over what the tree answers in each part of the plane."""
    rows = rows_by_key([outcome for _, _, outcome in PASSENGERS])
    points = {outcome: [PASSENGERS[i][:2] for i in rows[outcome]] for outcome in sorted(rows)}
    regions: dict[str, list[Sequence[tuple[float, float]]]] = {outcome: [] for outcome in points}
    edges = []
    for leaf, part in leaves_of(tree, {"Age": AGES, "Fare": FARES}):
        corners = rectangle(part["Age"], part["Fare"])
        regions[leaf.value].append(corners)
        edges.append([*corners, corners[0]])
    figure = ml.plot_diagram(
        title, "Age", "Fare", points=points, regions=regions, lines={"_": edges}
    )
    return figure.zoom(AGES, FARES)


def cuts_and_tree() -> Figure:
    tree = grow(SEVEN, best_split, majority_leaf)
    panels = [plane(tree, "The cuts"), ml.plot_tree(ml.Tree.of(tree), title="The tree")]
    return ml.plot_side_by_side(panels, "Two questions part the seven passengers")


def growing() -> Figure:
    stump, whole = (grow(SEVEN, best_split, majority_leaf, depth) for depth in (1, 2))
    age, fare = (part.split.threshold for part in parts(whole) if isinstance(part, Node))
    frames = [
        (
            plane(majority_leaf(SEVEN), "No question"),
            "With no question, everyone gets the commonest outcome. Three are wrong.",
        ),
        (
            plane(stump, "One question"),
            f"Age at most {age:g} parts off the two children. One adult is still wrong.",
        ),
        (
            plane(whole, "Two questions"),
            f"Fare at most {fare:g} is asked of the adults alone. Every part is now pure.",
        ),
    ]
    return ml.plot_steps(frames, AGES, FARES, title="The tree grows")
