"""The pictures in chapter 13's text."""

import mlbook as ml
from mlbook.algorithms.ch02_preprocessing import mean
from mlbook.algorithms.ch07_linear_algebra import add_scaled
from mlbook.algorithms.ch13_pca import principal_components, project, rebuild
from mlbook.figures.kinds import Figure

MARKS = [[41, 55, 60, 71, 73], [42, 40, 50, 52, 66]]
PUPILS = list(zip(*MARKS, strict=True))
MEANS = [mean(column) for column in MARKS]
_, COMPONENTS = principal_components(MARKS)


def turning() -> Figure:
    centred = [add_scaled(pupil, -1, MEANS) for pupil in PUPILS]
    tips = [
        [length * part for part in axis] for length, axis in zip((26, 14), COMPONENTS, strict=True)
    ]
    directions = [f"({across:.1f}, {up:.1f})" for across, up in COMPONENTS]
    old_axes = {"_": [[(-28, 0), (28, 0)], [(0, -20), (0, 24)]]}
    figure = ml.plot_diagram(
        "New axes, along and across the band",
        "Maths, centred: x",
        "Physics, centred: y",
        points={"pupils": centred},
        lines=old_axes,
        arrows={"new axes": [[[-part for part in tip], tip] for tip in tips]},
        labels=[
            ((22, 16), f"along\n{directions[0]}"),
            ((-11, 11), f"across\n{directions[1]}"),
        ],
        to_scale=True,
    )
    return figure.zoom((-28, 32), (-20, 24))


def there_and_back() -> Figure:
    new = [70, 45]
    along, across = project(new, MEANS, COMPONENTS)
    copy = rebuild([along], MEANS, COMPONENTS[:1])
    ends = [rebuild([score], MEANS, COMPONENTS[:1]) for score in (-7, 15)]
    figure = ml.plot_diagram(
        "A new pupil, rebuilt from PC1",
        "Maths",
        "Physics",
        points={"the pupil": [new], "the copy": [copy], "the means": [MEANS]},
        lines={"_": [ends]},
        arrows={"the copy": [[MEANS, copy]], "the pupil": [[copy, new]]},
        labels=[
            (MEANS, f"({MEANS[0]:.0f}, {MEANS[1]:.0f})", "left"),
            (new, f"({new[0]}, {new[1]})", "right"),
            (copy, f"({copy[0]:.0f}, {copy[1]:.0f})", "right"),
            ((62.3, 52), f"score {along:.0f} on PC1", "left"),
            ((67, 49.3), f"score {across:.0f} on PC2", "right"),
            (ends[1], "PC1", "right"),
        ],
        to_scale=True,
    )
    return figure.zoom((53, 77), (43, 60))
