"""Choose alpha on validation rows (12.9)."""

import pytest

from mlbook import Ridge, Table, choose_setting, r2_score
from mlbook.evaluation.split import Fold


def test_where_validation_rows_lie_on_the_training_line_no_penalty_is_best():
    x, t = Table.from_columns({"a": [-1, 1, -2, 2]}), [-1, 1, -2, 2]
    folds = [Fold(train=[0, 1], test=[2, 3])]
    assert choose_setting(Ridge, [0, 2, 6], x, t, r2_score, folds=folds).best == 0


def test_where_the_training_line_is_too_steep_a_penalty_wins():
    # The first two rows have a slope of 1, and ridge makes that 2 / (2 + alpha). The rest have 0.5.
    x, t = Table.from_columns({"a": [-1, 1, -2, 2]}), [-1, 1, -1, 1]
    choice = choose_setting(Ridge, [0, 2, 6], x, t, r2_score, folds=[Fold([0, 1], [2, 3])])
    assert choice.best == 2
    assert choice.scores == pytest.approx({0: 0, 2: 1, 6: 0.75})
