import random

import pytest

import mlbook as ml
from tests.helpers import table

X, T = table(s=["a", "a", "b", "b", "c", None]), [1, 1, 1, 0, 0, 0]
NEW = table(s=["a", "b", "c", "unseen", None])


def encoded(encoder, t=T):
    return encoder.fit(X, t).transform(NEW).column("s")


def test_an_unseen_level_gets_the_middle_rank_and_a_blank_stays():
    assert encoded(ml.RankEncoder("s")) == [1, 2, 3, 2, None]


def test_of_two_classes_the_later_counts_as_one():
    assert encoded(ml.RankEncoder("s"), ["no" if y else "yes" for y in T])[:3] == [3, 2, 1]


def test_numbers_are_averaged_as_they_are():
    assert encoded(ml.TargetEncoder("s", smoothing=0), [2, 4, 0, 1, 5, 0])[:4] == [3, 0.5, 5, 2]


def test_many_classes_have_no_mean():
    with pytest.raises(ml.DataError, match="two classes"):
        encoded(ml.RankEncoder("s"), list("xyzxyz"))


def test_leaving_a_level_out_averages_the_other_rows():
    assert encoded(ml.LeaveLevelOutEncoder("s")) == [0.25, 0.5, 0.6, 0.5, None]


def test_only_training_rows_get_noise_of_a_tenth_of_the_deviation():
    x, t = table(s=["a", "b"] * 500), [0, 1] * 500
    fitted, noisy = ml.LeaveLevelOutEncoder("s").fit_transform(x, t)
    assert fitted.transform(x).column("s") == [1, 0] * 500
    assert ml.deviation(noisy.column("s")[::2]) == pytest.approx(0.05, rel=0.1)


def test_smoothing_pulls_a_rare_level_toward_the_overall_mean():
    assert encoded(ml.TargetEncoder("s", smoothing=2)) == [0.75, 0.5, 1 / 3, 0.5, None]


def test_a_training_rows_own_label_plays_no_part_in_its_number():
    def first_row(t):
        return ml.TargetEncoder("s", k=3).fit_transform(X, t)[1].column("s")[0]

    assert first_row(T) == first_row([0, *T[1:]])


def test_encoding_an_id_column_leaks_nothing():
    x, t = table(id=[f"p{n}" for n in range(400)]), random.Random(0).choices([0, 1], k=400)
    pipeline = ml.Pipeline([ml.TargetEncoder("id")], ml.DecisionTreeClassifier())
    assert ml.cross_validate(pipeline, x, t).mean(ml.roc_auc) == pytest.approx(0.5, abs=0.05)
    assert ml.roc_auc(t, ml.TargetEncoder("id").fit_transform(x, t)[1].column("id")) < 0.55


@pytest.mark.parametrize("encoder", [ml.RankEncoder, ml.LeaveLevelOutEncoder, ml.TargetEncoder])
def test_numbered_classes_are_refused_and_the_same_numbers_as_amounts_are_not(encoder):
    x, t = table(s=list("aabb") * 3), [0, 2, 1, 1] * 3
    with pytest.raises(ml.DataError, match="not the classes 0, 1, 2; use Dummy"):
        ml.Pipeline([encoder("s")], ml.DecisionTreeClassifier()).fit(x, t)
    assert ml.Pipeline([encoder("s")], ml.MeanRegressor()).fit(x, t).predict(x) == [1] * 12
