"""Figures that explain a method: a diagram of a few points, and steps to move through.

>>> plot_diagram("Two rows", "Age", "Fare", points={"lived": [(4, 9), (41, 70)]})
<Diagram: Two rows>
"""

from collections.abc import Iterable, Mapping, Sequence

from mlbook.figures.kinds import Chart, Diagram, Figure, Label, Numbers, Pair, Steps
from mlbook.support.errors import SettingError

Points = Sequence[Numbers]


def plot_diagram(
    title: str,
    x: str = "",
    y: str = "",
    *,
    points: Mapping[str, Points] | None = None,
    labels: Iterable[Sequence[object]] = (),
    lines: Mapping[str, Sequence[Points]] | None = None,
    arrows: Mapping[str, Sequence[Points]] | None = None,
    regions: Mapping[str, Sequence[Points]] | None = None,
    marked: Mapping[str, Points] | None = None,
    centers: Points = (),
    ellipses: Sequence[tuple[Numbers, Points]] = (),
    to_scale: bool = False,
) -> Figure:
    """Points, with whatever explains them. An axis that has no name is left out.

    `lines`, `arrows` and `regions` give each name in the key its paths, each a list of points. One
    name has one colour throughout. A name that starts with _ is grey, and is not in the key. A
    label is (point, text), or (point, text, side), where the side is "above", "below", "left",
    "right" or "on". `marked` points get a ring, and `centers` a cross.
    """
    series = {
        name: ([point[0] for point in own], [point[1] for point in own])
        for name, own in (points or {}).items()
    }
    return Diagram(
        title,
        x,
        y,
        series,
        marked=marked or {},
        centers=centers,
        ellipses=ellipses,
        to_scale=to_scale,
        labels=[Label(*label) for label in labels],  # type: ignore[arg-type]
        lines=lines or {},
        arrows=arrows or {},
        regions=regions or {},
    )


def plot_steps(
    frames: Iterable[tuple[Figure, str]],
    x: Pair,
    y: Pair,
    few: Sequence[int] = (),
    title: str = "Step by step",
) -> Figure:
    """Figures, each with a sentence, on the fixed axes that `x` and `y` give the ranges of.

    A page of the book has a slider for them. Anywhere else they stand side by side: those at the
    positions `few`, or else all.
    """
    pairs = list(frames)
    if len(pairs) < 2 or not all(isinstance(figure, Chart) for figure, _ in pairs):
        raise SettingError(
            "plot_steps takes two or more pairs of a figure with axes and a sentence"
        )
    zoomed = [figure.zoom(x, y) for figure, _ in pairs]
    shown = [zoomed[i] for i in few] or zoomed
    return Steps(title, shown, frames=zoomed, sentences=[sentence for _, sentence in pairs])
