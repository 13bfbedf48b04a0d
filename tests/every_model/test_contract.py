"""What every step and model promises. Each test runs on each case in cases.py."""

import copy
from dataclasses import FrozenInstanceError, fields, replace

import pytest

import mlbook as ml
from mlbook.base import Unfitted
from tests.every_model.cases import CASES, CLASSIFIERS, MODELS, REGRESSORS, STEPS, output
from tests.helpers import table


def each(cases):
    return pytest.mark.parametrize("case", cases, ids=lambda case: case.name)


def test_every_public_step_and_model_has_a_case():
    public = [getattr(ml, name) for name in ml.__all__]
    expected = {kind for kind in public if isinstance(kind, type) and issubclass(kind, Unfitted)}
    assert {type(case.unfitted) for case in CASES} == expected


@each(CASES)
def test_the_input_is_unchanged(case):
    before = copy.deepcopy(case)
    output(case.fit(), case.x)
    assert case == before


@each(CASES)
def test_column_order_and_extra_columns_change_nothing(case):
    fitted = case.fit()
    other = case.x.with_columns({"extra": [None] * len(case.x)})
    said = output(fitted, other.select(other.names[::-1]))
    said.pop("extra", None)
    assert said == output(fitted, case.x)


@each(CASES)
def test_a_row_gets_the_same_answer_alone_as_among_others(case):
    fitted = case.fit()
    alone = [output(fitted, case.x.take([row])) for row in range(len(case.x))]
    joined = {name: [value for said in alone for value in said[name]] for name in alone[0]}
    assert joined == output(fitted, case.x)


@each(CASES)
def test_no_rows_give_no_answers(case):
    assert not any(output(case.fit(), case.x.take([])).values())


@each(CASES)
def test_the_same_seed_gives_the_same_fit(case):
    assert case.fit() == case.fit()


@each(CASES)
def test_a_second_fit_leaves_the_first_alone(case):
    first = case.fit()
    before = copy.deepcopy(first)
    case.unfitted.fit(case.x.take(range(12)), case.t and case.t[12:])
    assert first == before


@each(CASES)
def test_the_fitted_object_is_frozen_and_describes_itself(case):
    fitted = case.fit()
    with pytest.raises(FrozenInstanceError):
        setattr(fitted, fields(fitted)[0].name, None)
    assert fitted.describe()


@each(CASES)
def test_it_has_a_short_repr_however_much_it_has_learned(case):
    many = list(range(len(case.x))) * 5
    fitted = case.unfitted.fit(case.x.take(many), case.t and [case.t[row] for row in many])
    assert repr(fitted).startswith(type(fitted).__name__)
    assert max(len(repr(fitted)), len(repr(case.unfitted))) < 600


@each(CASES)
def test_it_is_equal_after_saving_and_loading(case, tmp_path):
    fitted = case.fit()
    ml.save_model(fitted, tmp_path / "saved.pkl")
    loaded = ml.load_model(tmp_path / "saved.pkl")
    assert loaded == fitted
    assert output(loaded, case.x) == output(fitted, case.x)


@each(CASES)
def test_using_the_unfitted_object_says_what_to_do(case):
    with pytest.raises(ml.NotFittedError, match="fitted = "):
        output(case.unfitted, case.x)


@each(CASES)
def test_an_empty_table_cannot_be_fitted(case):
    with pytest.raises(ml.DataError, match="empty"):
        case.unfitted.fit(case.x.take([]), [])


@each(CASES)
def test_x_must_be_a_table(case):
    with pytest.raises(ml.DataError, match="must be a Table"):
        case.unfitted.fit([[1, 2]], [0])
    with pytest.raises(ml.DataError, match="must be a Table"):
        output(case.fit(), [[1, 2]])


@each(CASES)
def test_a_nonsense_setting_is_our_own_error(case):
    for field in fields(case.unfitted):
        with pytest.raises(ml.MlbookError):
            replace(case.unfitted, **{field.name: object()}).fit(case.x, case.t)


@each([case for case in CASES if case.t])
def test_every_row_needs_a_label(case):
    for t, message in [
        (case.t[1:], "must match"),
        (None, "missing"),
        ([None, *case.t[1:]], "blank"),
    ]:
        with pytest.raises(ml.DataError, match=message):
            case.unfitted.fit(case.x, t)


@each(STEPS + MODELS)
def test_a_missing_column_is_named(case):
    with pytest.raises(ml.ColumnError, match="no column '[as]'"):
        output(case.fit(), case.x.select(["b", "c"]))


@each(STEPS + MODELS)
def test_a_column_keeps_the_kind_that_it_had_in_training(case):
    swapped = case.x.with_columns({"a": ["1"] * len(case.x), "s": [1] * len(case.x)})
    with pytest.raises(ml.DataError, match="column '[as]' holds"):
        output(case.fit(), swapped)


@each([case for case in MODELS if None not in case.x.column("a")])
def test_a_blank_is_an_error_that_names_the_column_and_a_step(case):
    with pytest.raises(ml.BlankError, match=r"with the step \w+\('a'\)"):
        case.fit().predict(case.x.with_columns({"a": [None] * len(case.x)}))


@each(CLASSIFIERS)
@pytest.mark.parametrize("labels", [[1, 2], ["no", "yes"], [False, True], [0.5, 2.5]])
def test_labels_are_learned_and_returned_as_given(case, labels):
    x = table(a=[0] * 10 + [2] * 10, b=[2] * 10 + [0] * 10)
    t = [labels[0]] * 10 + [labels[1]] * 10
    assert repr(case.unfitted.fit(x, t).predict(x)) == repr(t)


@each(CLASSIFIERS + REGRESSORS)
def test_one_label_throughout_is_predicted(case):
    t = [7] * len(case.x)
    assert case.unfitted.fit(case.x, t).predict(case.x) == pytest.approx(t)


@each([case for case in CLASSIFIERS if hasattr(case.fit(), "predict_proba")])
def test_probabilities_add_to_one_and_favour_the_prediction(case):
    fitted = case.fit()
    assert list(fitted.classes) == sorted(set(case.t))
    for label, row in zip(fitted.predict(case.x), fitted.predict_proba(case.x), strict=True):
        assert sum(row) == pytest.approx(1)
        assert row[fitted.classes.index(label)] == max(row)


@each(REGRESSORS)
def test_a_regressor_refuses_text_labels(case):
    with pytest.raises(ml.DataError, match="use a classifier"):
        case.unfitted.fit(case.x, ["x"] * len(case.x))


@each(REGRESSORS)
def test_a_regressor_refuses_labels_whose_squares_would_overflow(case):
    with pytest.raises(ml.DataError, match="too large"):
        case.unfitted.fit(case.x, [-1e200, *case.t[1:]])


@each([case for case in MODELS if hasattr(case.fit(), "explain")])
def test_explaining_a_row_that_is_not_there_is_our_own_error(case):
    with pytest.raises(ml.DataError):
        case.fit().explain(case.x, len(case.x))
