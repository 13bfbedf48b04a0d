"""Public names: naive Bayes, support vector machines and neural networks."""

from mlbook.models.naive_bayes import (
    FittedGaussianNB,
    FittedMultinomialNB,
    GaussianNB,
    MultinomialNB,
)
from mlbook.models.neural_network import (
    FittedMLPClassifier,
    FittedMLPRegressor,
    Layer,
    MLPClassifier,
    MLPRegressor,
)
from mlbook.models.svm import SVC, FittedSVC, Machine
from mlbook.steps.word_counts import FittedWordCounts, WordCounts
