"""Chapter 17: gradient boosting as a model.

A forest's trees each try to solve the whole problem. Boosting's trees are small, and each corrects
a little of what those before it got wrong. They take text as categories and blanks as they come,
so the table needs no dummies and no imputer.

Here the model starts at the mean, 101, and its one tree goes a tenth of the rest of the way:

>>> x = Table.from_columns({"size": ["small", "large"]})
>>> fitted = GradientBoostingRegressor(n_estimators=1, learning_rate=0.1).fit(x, [100, 102])
>>> [round(value, 6) for value in fitted.predict(x)]
[100.9, 101.1]
"""

from collections.abc import Sequence
from dataclasses import dataclass

from mlbook.class_weights import ClassWeight, check_class_weight, row_weights
from mlbook.models.boosting.ensemble import Ensemble
from mlbook.models.boosting.losses import BernoulliLoss, Loss, SoftmaxLoss, SquaredLoss
from mlbook.models.boosting.settings import BoostingSettings
from mlbook.models.boosting.training import Training
from mlbook.probabilities import likeliest, scored_classes, to_probabilities
from mlbook.support.cells import Label
from mlbook.support.errors import DataError, SettingError, some_of
from mlbook.support.inputs import classes_of, labels_for
from mlbook.table import Table


class GradientBoostingRegressor(BoostingSettings):
    """Boosting that predicts a number, by lowering the squared error."""

    def fit(self, x: Table, t: Sequence[Label] | None = None) -> "FittedGradientBoostingRegressor":
        targets = [list(map(float, labels_for(x, t, "number")))]
        return FittedGradientBoostingRegressor.of(Training(self, SquaredLoss(), x).run(targets))


@dataclass(frozen=True, kw_only=True)
class GradientBoostingClassifier(BoostingSettings):
    """Boosting that predicts a class, by lowering the log loss."""

    class_weight: ClassWeight = None

    def __post_init__(self) -> None:
        super().__post_init__()
        check_class_weight(self.class_weight)

    def fit(self, x: Table, t: Sequence[Label] | None = None) -> "FittedGradientBoostingClassifier":
        labels = labels_for(x, t)
        classes = classes_of(labels)
        if self.monotone and len(classes) > 2:
            raise SettingError("monotone needs one score a row, so no more than two classes")
        loss: Loss = BernoulliLoss() if len(classes) == 2 else SoftmaxLoss(len(classes))
        weights = row_weights(labels, self.class_weight) if self.class_weight else None
        training = Training(self, loss, x, weights)
        if absent := set(classes) - set(labels[: training.n_train]):
            raise DataError(
                f"only the validation rows have {some_of(absent)}; shuffle the rows first"
            )
        targets = [
            [1.0 if label == c else 0.0 for label in labels] for c in scored_classes(classes)
        ]
        return FittedGradientBoostingClassifier.of(training.run(targets), classes=classes)


@dataclass(frozen=True)
class FittedGradientBoostingRegressor(Ensemble):
    """The score is the prediction."""

    def predict(self, x: Table, n_trees: int | None = None) -> list[float]:
        return self.scores(x, n_trees)[0]


@dataclass(frozen=True)
class FittedGradientBoostingClassifier(Ensemble):
    """The scores become probabilities, as in logistic regression."""

    classes: tuple[Label, ...]

    def predict(self, x: Table, n_trees: int | None = None) -> list[Label]:
        return likeliest(self.classes, self.predict_proba(x, n_trees))

    def predict_proba(self, x: Table, n_trees: int | None = None) -> list[Sequence[float]]:
        return to_probabilities(self.scores(x, n_trees), len(self.classes))
