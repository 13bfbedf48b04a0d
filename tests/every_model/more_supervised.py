"""Cases for word counts, naive Bayes, the support vector machine and the networks."""

import mlbook as ml
from tests.every_model.cases import (
    AMOUNTS,
    CLASSES,
    CLASSIFIERS,
    NUMBERS,
    REGRESSORS,
    ROWS,
    STEPS,
    Case,
)

NOTES = NUMBERS.with_columns({"s": [["Tea, more tea", "jam", None, "東京都"][n % 4] for n in ROWS]})
SMALL = {"hidden_layer_sizes": [4], "learning_rate": 0.1, "max_iter": 20}

STEPS.append(Case(ml.WordCounts("s"), NOTES))
CLASSIFIERS += [
    Case(ml.MultinomialNB(), NUMBERS, CLASSES),
    Case(ml.GaussianNB(), NUMBERS, CLASSES),
    Case(ml.SVC(), NUMBERS, CLASSES),
    Case(ml.MLPClassifier(**SMALL), NUMBERS, CLASSES),
]
REGRESSORS.append(Case(ml.MLPRegressor(**SMALL), NUMBERS, AMOUNTS))
