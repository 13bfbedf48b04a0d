"""What people who are used to NumPy and pandas will pass us."""

import numpy as np
import pandas as pd
import pytest

import mlbook as ml
from tests.helpers import table

X, T = table(a=[1, 2, 3, 4]), [0, 0, 1, 1]


@pytest.mark.parametrize(
    "model",
    [
        ml.Ridge(np.float64(1)),
        ml.Ridge(np.int64(1)),
        ml.Cap(np.str_("a"), np.int64(3)),
        ml.GradientBoostingRegressor(learning_rate=np.float64(0.5), n_estimators=np.int64(2)),
    ],
)
def test_numpys_numbers_serve_as_settings_and_survive_saving(model, tmp_path):
    ml.save_model(model.fit(X, T), tmp_path / "m.pkl")
    assert ml.load_model(tmp_path / "m.pkl") == model.fit(X, T)


def test_labels_from_numpy_come_back_as_plain_values():
    assert (
        repr(ml.KNeighborsClassifier(1).fit(X, np.array(T) > 0).predict(X))
        == "[False, False, True, True]"
    )


def test_a_series_can_be_summarised():
    series = pd.Series([1.0, 3.0], index=[7, 8])
    assert (ml.mean(series), ml.deviation(series), ml.median(series)) == pytest.approx((2, 1, 2))


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: ml.median([3, np.nan, 1]), "no blanks"),
        (lambda: ml.accuracy(pd.DataFrame({"y": [0]}), pd.DataFrame({"y": [1]})), "single column"),
        (lambda: ml.accuracy([0, 1], [0.2, 0.9]), "not a class"),
        (lambda: ml.Table.from_columns(pd.DataFrame([[1, 2]], columns=["a", "a"])), "same name"),
        (lambda: X.take(np.array(T) > 0), "use filter"),
        (lambda: X.take([9]), "from 0 to 3"),
        (lambda: X.filter([True] * 4), "a function"),
        (lambda: X.summarize("a", m=("a", "mean")), "a function"),
        (lambda: ml.split_train_test(X, T, stratify=pd.Series(T)), "True, False"),
        (lambda: ml.cross_validate(ml.Ridge(), X, T, folds=2), "k=2"),
        (lambda: ml.cross_validate(ml.Ridge(), X, T, k=2).mean("r2"), "a function"),
    ],
)
def test_a_habit_that_does_not_carry_over_gets_a_clear_error(mistake, message):
    with pytest.raises(ml.MlbookError, match=message):
        mistake()


@pytest.mark.parametrize("blank", [pd.NA, pd.NaT, np.nan, np.ma.masked, np.datetime64("NaT", "s")])
def test_every_kind_of_blank_is_none(blank):
    assert table(a=[1, blank], s=["x", blank]) == table(a=[1, None], s=["x", None])


def test_a_frame_of_nullable_columns_and_dates_is_a_table():
    frame = pd.DataFrame({"n": [1, None], "s": ["x", None], "b": [True, None]}).convert_dtypes()
    frame["day"] = pd.to_datetime(["2026-01-02", None])
    expected = table(n=[1, None], s=["x", None], b=[True, None], day=["2026-01-02 00:00:00", None])
    assert ml.Table.from_columns(frame) == expected


@pytest.mark.parametrize(
    ("kind", "settings"),
    [
        (ml.KMeans, {"n_clusters": np.int8(2), "seed": np.int32(1)}),
        (ml.RandomForestClassifier, {"n_estimators": np.int16(3), "seed": np.int32(1)}),
        (ml.GradientBoostingRegressor, {"learning_rate": np.float32(0.5)}),
        (ml.StandardScaler, {"columns": np.array(["a"])}),
    ],
)
def test_numpys_settings_fit_exactly_as_pythons_own_do(kind, settings):
    plain = kind(**{name: value.tolist() for name, value in settings.items()})
    assert repr(kind(**settings)) == repr(plain)
    assert kind(**settings).fit(X, T) == plain.fit(X, T)
