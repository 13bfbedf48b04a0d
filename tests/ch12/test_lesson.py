import re

import pytest

pytestmark = pytest.mark.lesson


def test_a_penalty_trades_training_fit_for_test_fit(mlbook):
    words = mlbook("run", "12").words
    rows = re.search(r"no penalty 0 (\S+) (\S+) ridge \S+ (\S+) (\S+) lasso \S+ (\S+) (\S+)", words)
    train, test = (list(map(float, rows.groups()[i::2])) for i in (0, 1))
    assert train[0] == max(train)
    assert test[0] == min(test)
    assert re.search(r"Lasso sets [1-9]\d* of 14 to exactly zero", words)
