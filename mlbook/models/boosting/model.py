"""algorithms/ch17_boosting.py as a model.

Here both rows start at the mean, 101. Their residuals are -1 and 1, and one tree adds a tenth:

>>> x = Table.from_columns({"size": ["small", "large"]})
>>> fitted = GradientBoostingRegressor(n_estimators=1, learning_rate=0.1).fit(x, [100, 102])
>>> [round(value, 6) for value in fitted.predict(x)]
[100.9, 101.1]
"""

from collections.abc import Callable
from functools import partial
from itertools import islice

from mlbook.algorithms.ch17_bins import find_bins
from mlbook.algorithms.ch17_boosting import Columns, LogLoss, Loss, boost
from mlbook.algorithms.ch17_class_losses import SoftmaxLoss, WeightedLogLoss
from mlbook.algorithms.ch17_using import staged_scores
from mlbook.base import setting
from mlbook.fast.histograms import SlotRows
from mlbook.fast.log_loss import BlockLogLoss
from mlbook.models.boosting.ensemble import (
    Ensemble,
    FittedGradientBoostingClassifier,
    FittedGradientBoostingRegressor,
)
from mlbook.models.boosting.grower import draw_bags, grow_tree, rows_to_learn, rows_to_score
from mlbook.models.boosting.settings import BoostingSettings
from mlbook.models.class_weights import ClassWeight, check_class_weight, row_weights
from mlbook.models.trees.tree import Tree
from mlbook.probabilities import scored_classes
from mlbook.support.cells import Labels
from mlbook.support.inputs import classes_of, labels_for
from mlbook.support.progress import track
from mlbook.table import Table

LossOn = Callable[[slice, bool], Loss]  # the loss on some rows, and whether it may be a quick one


class GradientBoostingRegressor(BoostingSettings):
    """Boosting that predicts a number, by lowering the squared error."""

    def fit(self, x: Table, t: Labels | None = None) -> FittedGradientBoostingRegressor:
        labels = labels_for(x, t, "number")
        self._check_rows(x, labels)
        ensemble = fit_ensemble(x, [list(map(float, labels))], lambda *_: Loss(), self)
        return FittedGradientBoostingRegressor(**vars(ensemble))


class GradientBoostingClassifier(BoostingSettings, kw_only=True):
    """Boosting that predicts a class, by lowering the log loss."""

    class_weight: ClassWeight = setting(check_class_weight, default=None)

    def fit(self, x: Table, t: Labels | None = None) -> FittedGradientBoostingClassifier:
        labels = labels_for(x, t)
        classes = classes_of(labels)
        self._check_rows(x, labels, classes)
        targets = [[float(label == c) for label in labels] for c in scored_classes(classes)]
        weights = row_weights(labels, self.class_weight)

        def loss_on(rows: slice, is_quick: bool) -> Loss:
            if len(classes) != 2:
                return SoftmaxLoss(weights[rows], len(classes))
            if self.class_weight:
                return WeightedLogLoss(weights[rows])
            return BlockLogLoss(targets[0][rows]) if is_quick else LogLoss()

        ensemble = fit_ensemble(x, targets, loss_on, self)
        return FittedGradientBoostingClassifier(**vars(ensemble), classes=classes)


def fit_ensemble(
    x: Table, targets: Columns, loss_on: LossOn, settings: BoostingSettings
) -> Ensemble:
    """Boost on the first rows, and see how each round does on the last `validation_rows`."""
    n, n_rounds = len(x) - settings.validation_rows, settings.n_estimators
    columns = {name: x.cells(name)[:n] for name in x.names}
    bins = {name: find_bins(cells, settings.max_bins) for name, cells in columns.items()}
    rows, add_tree = rows_to_learn(bins, columns, n, n_rounds * len(targets), settings)
    is_quick = isinstance(rows, SlotRows)
    loss, wanted = loss_on(slice(n), is_quick), [column[:n] for column in targets]
    bags, grow = track(draw_bags(n, settings), n_rounds, "boosting"), partial(grow_tree, settings)
    boosted = boost(rows, wanted, loss, bags, settings.learning_rate, grow, add_tree)
    rounds, train_losses = zip(*boosted, strict=True)
    starts = tuple(map(loss.start, wanted))

    validation_losses: tuple[float, ...] = ()
    if settings.validation_rows:
        columns = {name: x.cells(name)[n:] for name in x.names}
        rows, add_tree = rows_to_score(bins, columns, len(x) - n, n_rounds * len(starts))
        loss, wanted = loss_on(slice(n, None), is_quick), [column[n:] for column in targets]
        stages = staged_scores(track(rounds, n_rounds, "validating"), starts, rows, add_tree)
        validation_losses = tuple(
            loss.mean_loss(wanted, loss.predict(scores)) for scores in islice(stages, 1, None)
        )

    kinds = {name: x.kind(name) for name in bins}
    listed = tuple(tuple(map(Tree.of, trees)) for trees in rounds)
    return Ensemble(kinds, bins, starts, listed, train_losses, validation_losses)
