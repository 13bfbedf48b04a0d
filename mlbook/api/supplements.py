"""Public names: naive Bayes, support vector machines and neural networks."""

from mlbook.models.mlp import (
    FittedMLPClassifier,
    FittedMLPRegressor,
    MLPClassifier,
    MLPRegressor,
)
from mlbook.models.naive_bayes import (
    FittedGaussianNB,
    FittedMultinomialNB,
    GaussianNB,
    MultinomialNB,
)
from mlbook.models.neural_network import Layer
from mlbook.models.svc import SVC, FittedSVC, Machine
from mlbook.steps.word_counts import FittedWordCounts, WordCounts
