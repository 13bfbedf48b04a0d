"""The pictures in chapter 17's text."""

import mlbook as ml
from mlbook.algorithms.ch03_tree import Node
from mlbook.algorithms.ch17_boosting import Column, Columns, Loss, boost, residuals_of
from mlbook.algorithms.ch17_using import best_count, staged_scores
from mlbook.figures.kinds import Figure

AREAS, AGES, PRICES = [30, 42, 70, 84, 96], [24, 6, 12, 48, 33], [41, 55, 81, 61, 62]
FLATS = [{"Area": area, "Age": age} for area, age in zip(AREAS, AGES, strict=True)]
UNSEEN, UNSEEN_PRICES = [{"Area": 50, "Age": 10}, {"Area": 75, "Age": 40}], [57, 58]
ROUNDS = [trees for trees, _ in boost(FLATS, [PRICES], Loss(), [range(5)] * 3, learning_rate=0.5)]


def stages(rows: list[dict[str, int]]) -> list[Columns]:
    """The rows' scores at the start, and after each tree."""
    return list(staged_scores(ROUNDS, [Loss().start(PRICES)], rows))


def plane(title: str, scores: Column) -> Figure:
    """Each flat's price, joined to its score."""
    prices, predicted = (list(zip(AREAS, ys, strict=True)) for ys in (PRICES, scores))
    sides = ["below" if residual < 0 else "above" for residual in residuals_of(PRICES, scores)]
    return ml.plot_diagram(
        title,
        "Area",
        "Price",
        points={"price": prices},
        labels=zip(prices, "ABCDE", sides, strict=True),
        lines={
            "score": [[(area - 5, score), (area + 5, score)] for area, score in predicted],
            "_": list(zip(prices, predicted, strict=True)),
        },
    )


def rounds() -> Figure:
    titles, moves = ["The start"], ["Every score is the mean price."]
    for number, (tree,) in enumerate(ROUNDS, start=1):
        assert isinstance(tree, Node)
        column, threshold, _ = tree.split
        left, right = (side.value for side in (tree.left, tree.right))  # type: ignore[union-attr]
        titles.append(f"Round {number}")
        moves.append(f"{column} at most {threshold:g} adds {left:g}, and the rest add {right:g}.")
    frames = [
        (plane(title, stage[0]), f"{move} The loss is {Loss().mean_loss([PRICES], stage):.1f}.")
        for title, move, stage in zip(titles, moves, stages(FLATS), strict=True)
    ]
    return ml.plot_steps(frames, (20, 105), (33, 89), title="The residuals shrink")


def when_to_stop() -> Figure:
    training = [Loss().mean_loss([PRICES], stage) for stage in stages(FLATS)[1:]]
    validation = [Loss().mean_loss([UNSEEN_PRICES], stage) for stage in stages(UNSEEN)[1:]]
    curves = {
        "training": dict(enumerate(training, start=1)),
        "validation": dict(enumerate(validation, start=1)),
    }
    return ml.plot_scores(
        curves, "trees", "loss", chosen=best_count(validation), title="When to stop"
    )
