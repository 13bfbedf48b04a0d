"""Public names: linear."""

from mlbook.models.linear.formula import Formula
from mlbook.models.linear.lasso import Lasso
from mlbook.models.linear.logistic import FittedLogisticRegression, LogisticRegression
from mlbook.models.linear.perceptron import FittedPerceptron, Perceptron
from mlbook.models.linear.regression import FittedLinearModel, LinearRegression, Ridge
from mlbook.models.neighbors import (
    FittedKNeighborsClassifier,
    FittedKNeighborsRegressor,
    KNeighborsClassifier,
    KNeighborsRegressor,
)
from mlbook.steps.pca import PCA, FittedPCA
