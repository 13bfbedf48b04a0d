import pickle
import random

import pytest

import mlbook as ml
from mlbook.algorithms import ch19_words
from mlbook.fast import counts
from tests.every_model.cases import CASES, output

NAMES = ["a", "b", "c"]


def both_kinds(seed, most):
    """The same counts from the quick step, and from the plain one."""
    rng = random.Random(seed)
    bags = [{w: rng.randint(1, most) for w in "abcz" if rng.random() < 0.6} for _ in range(24)]
    documents = [[word for word, n in bag.items() for _ in range(n)] for bag in bags]
    return [ml.Table.of_typed(way.count_words(documents, NAMES)) for way in (counts, ch19_words)]


def bags_of(x, names):
    return ml.MultinomialNB().fit(x.select(names), [0] * len(x)).bags(x)


@pytest.mark.parametrize("most", [3, 255, 256, 1000])
def test_the_columns_and_the_bags_are_those_of_the_definition(most):
    quick, plain = both_kinds(most, most)
    assert [quick.column(w) for w in NAMES] == [plain.column(w) for w in NAMES]
    expected = [{w: row[w] for w in "ca" if row[w]} for row in plain.rows]
    assert bags_of(quick, ["c", "a"]) == bags_of(plain, ["c", "a"]) == expected


def test_a_column_stands_in_for_its_tuple():
    quick, plain = both_kinds(0, 3)
    ours, theirs = quick.cells("a"), plain.cells("a")
    assert (ours == theirs, theirs == ours, ours != theirs) == (True, True, False)
    assert ours != plain.cells("b")
    assert hash(ours) == hash(theirs)
    assert (quick.count_missing(), repr(quick)) == (plain.count_missing(), repr(plain))
    assert quick.describe() == plain.describe()
    assert bags_of(pickle.loads(pickle.dumps(quick)), NAMES) == bags_of(plain, NAMES)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_no_step_or_model_can_tell_the_difference(case, tmp_path):
    others = {name: case.x.cells(name) for name in case.x.names if name not in NAMES}
    quick, plain = (x.with_columns(others) for x in both_kinds(1, 3))
    ml.save_model(case.unfitted.fit(quick, case.t), tmp_path / "saved.pkl")
    fitted = ml.load_model(tmp_path / "saved.pkl")
    assert fitted == case.unfitted.fit(plain, case.t)
    assert output(fitted, quick) == output(fitted, plain)
