"""Neural networks, in words."""

from collections.abc import Callable, Sequence
from math import fsum

from mlbook.algorithms.ch02_preprocessing import mean
from mlbook.algorithms.ch21_training import flatten
from mlbook.models.mlp import FittedMLPClassifier, FittedMLPRegressor, FittedNetwork
from mlbook.support.display import counted, show
from mlbook.table import Table
from mlbook.words.contributions import describe_contributions

ROWS_AT_ONCE = 100


def describe(model: FittedNetwork) -> str:
    hidden = " and ".join(str(len(layer.biases)) for layer in model.layers[:-1]) or "no"
    return (
        f"A neural network of {counted(len(model.names), 'input')}, {hidden} hidden units "
        f"({model.activation}) and {counted(len(model.layers[-1].biases), 'output')}, with "
        f"{len(flatten(model.layers)):,} weights and biases. Its loss was {model.losses[0]:.3g} "
        f"in the first epoch and {model.losses[-1]:.3g} in the last of {len(model.losses):,}."
    )


def explain_classifier(model: FittedMLPClassifier, x: Table, row: int) -> str:
    """What each column does to the predicted class's output, measured from the mean output."""
    one = x.take([row]).select(model.names)
    (label,) = model.predict(one)
    k = model.classes.index(label)
    return _occlusion(
        f"the score of {show(label)}",
        lambda rows: [scores[k] - mean(scores) for scores in model.outputs(rows)],
        one,
    )


def explain_regressor(model: FittedMLPRegressor, x: Table, row: int) -> str:
    """What each column does to one row's prediction."""
    return _occlusion("the prediction", model.predict, x.take([row]).select(model.names))


def _occlusion(what: str, output: Callable[[Table], Sequence[float]], one: Table) -> str:
    """A network is no sum over its columns, so this hides one column at a time.

    A column's contribution is how far the output falls when that column alone is set to 0, which
    is its mean if it was standardised. What those leave over is the work of columns together.
    """
    row = one.rows[0].as_dict()
    whole, start = output(Table.from_rows([row, dict.fromkeys(row, 0)]))
    shown = [name for name in row if row[name]]
    contributions: dict[str, float] = {}
    for first in range(0, len(shown), ROWS_AT_ONCE):
        names = shown[first : first + ROWS_AT_ONCE]
        without = output(Table.from_rows({**row, name: 0} for name in names))
        contributions |= {name: whole - less for name, less in zip(names, without, strict=True)}
    contributions["(columns together)"] = whole - start - fsum(contributions.values())
    table = describe_contributions(what, start, contributions, row)
    return f"It starts from a row of zeros. A column adds what setting it to 0 would lose.\n{table}"
