from mlbook import FittedMLPClassifier, FittedMLPRegressor, Layer
from tests.helpers import table

HIDDEN = Layer([[2, 1, 5]], [-3])  # one unit: relu(2a + b + 5c - 3)
X = table(extra=["x", "y"], a=[9, 2], b=[9, 2], c=[9, 0])


def lines(text):
    return [" ".join(line.split()) for line in text.splitlines()[2:]]


def test_each_column_adds_what_hiding_it_loses_and_the_whole_is_the_prediction():
    fitted = FittedMLPRegressor(("a", "b", "c"), (HIDDEN, Layer([[1]], [0])), "relu", (0.0,), 10, 1)
    # The unit gives 3 for the row, 0 without a, 1 without b, and 0 for a row of zeros.
    assert lines(fitted.explain(X, 1)) == [
        "(to start) 10",
        "a 2 +3",
        "b 2 +2",
        "(columns together) -2",
        "(in all: the prediction) 13",
    ]


def test_a_classifier_explains_the_score_of_the_class_that_it_predicts():
    layers = HIDDEN, Layer([[0], [1]], [0, 0])
    fitted = FittedMLPClassifier(("a", "b", "c"), layers, "relu", (0.0,), ("no", "yes"))
    told = lines(fitted.explain(X, 1))
    assert told[:3] == ["(to start) 0", "a 2 +1.5", "b 2 +1"]  # the outputs are 0 and the unit's
    assert told[-1] == "(in all: the score of yes) 1.5"
