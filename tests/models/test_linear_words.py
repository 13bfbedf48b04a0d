import pytest

import mlbook as ml
from tests.helpers import table

ROW = table(rooms=[0, 3], age=[0, 10], other=["x", "y"])
PRICE = ml.Formula(100, {"age": -2, "rooms": 50})
classifiers = pytest.mark.parametrize(
    "build",
    [
        lambda classes, formulas: ml.FittedLogisticRegression(classes, formulas, (1.0,), True),
        lambda classes, formulas: ml.FittedPerceptron(classes, formulas, (0,)),
    ],
    ids=["logistic", "perceptron"],
)


def words(text):
    return " ".join(text.split())


def test_a_prediction_is_explained_largest_contribution_first():
    assert words(ml.FittedLinearModel(PRICE).explain(ROW, 1)).endswith(
        "(to start) 100 rooms 3 +150 age 10 -20 (in all: prediction) 230"
    )


@classifiers
def test_of_two_classes_the_predicted_ones_side_is_taken(build):
    said = words(build(("no", "yes"), (PRICE,)).explain(ROW, 1))
    assert "above 0 means yes, and one below 0 means no" in said
    assert "rooms 3 +150 age 10 -20 (in all: score) 230" in said
    said = words(build(("no", "yes"), (PRICE._replace(intercept=-200),)).explain(ROW, 1))
    assert "above 0 means no, and one below 0 means yes" in said
    assert "(to start) 200 rooms 3 -150 age 10 +20 (in all: score) 70" in said


@classifiers
def test_of_many_classes_the_predicted_ones_formula_is_shown(build):
    low = PRICE._replace(intercept=0)
    said = words(build(("p", "q", "r"), (low, PRICE, low)).explain(ROW, 1))
    assert said.startswith("The class q has the highest score.")
    assert said.endswith("(in all: score) 230")


def test_a_row_that_is_blank_or_is_not_there_is_an_error():
    with pytest.raises(ml.BlankError, match="'age'"):
        ml.FittedLinearModel(PRICE).explain(table(rooms=[1], age=[None]), 0)
    with pytest.raises(ml.DataError, match="from 0 to 1"):
        ml.FittedLinearModel(PRICE).explain(ROW, 2)


def test_a_short_description_lists_every_column_in_order():
    assert words(ml.FittedLinearModel(PRICE).describe()).endswith("age -2 rooms 50 (intercept) 100")


def test_a_long_description_lists_the_largest_coefficients_and_counts_the_rest():
    said = ml.FittedLinearModel(ml.Formula(1, {f"c{j}": -j for j in range(300)})).describe()
    assert "coefficient c299 -299 c298 -298" in words(said)
    assert "c280 -280 (intercept) 1 Not shown: 280 more columns" in words(said)


@classifiers
def test_a_description_of_many_classes_shows_the_first_few(build):
    said = words(build(tuple("abcdefgh"), (PRICE,) * 8).describe())
    assert "column a b c d e f age" in said
    assert "all but 6 of 8 classes" in said


def test_values_count_from_the_training_means():
    x = table(year=[1990, 2000, 2010])
    said = words(ml.LinearRegression().fit(x, [10, 20, 30]).explain(x, 0))
    assert said.endswith("(to start) 20 year 1990 -10 (in all: prediction) 10")


@pytest.mark.parametrize("model", [ml.LogisticRegression(), ml.Perceptron()])
def test_what_every_row_shares_is_no_reason(model):
    x = table(shared=[1] * 3, size=[-2, 1, 4])
    said = model.fit(x, ["no", "yes", "yes"]).explain(x, 0)
    assert ("size" in said, "shared" in said) == (True, False)
