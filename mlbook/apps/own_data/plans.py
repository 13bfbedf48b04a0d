"""The models that `train` and `compare` offer, the default one, and the steps that each needs."""

from ast import literal_eval
from collections.abc import Mapping, Sequence
from dataclasses import fields, replace
from math import hypot
from typing import Any, NamedTuple

import mlbook
from mlbook import Model, Pipeline, Step
from mlbook.apps.own_data.problem import Problem
from mlbook.apps.own_data.text_columns import MOST_CATEGORIES, mean_words
from mlbook.support.errors import SettingError, some_of
from mlbook.support.limits import MAX_COLUMNS, MAX_GENERATED_CELLS

MOST_BOOSTED_CLASSES = 5  # boosting grows a tree for each class in every round
MANY_ROWS = 5_000
VERY_MANY_ROWS = 20_000
MOST_FEATURES = 40  # for one split; among hundreds of dummies, more is slower and no better
MOST_WORDS = 300  # of one column, for a model other than naive Bayes, which skips the zeros
WORDS_ALONE = 1_000  # for logistic regression, where there is nothing but text
LOGISTIC_TEXTS = range(1_000, 20_001)  # with fewer, naive Bayes learns sooner; more are slow
LONG_TEXT = 30  # words; on shorter texts, naive Bayes does as well or better


class Plan(NamedTuple):
    """The public name of a model for each task that it suits, so that only that one is imported.

    It `takes` "anything", "numbers" or "scaled" numbers.
    """

    classification: str | None
    regression: str | None
    takes: str
    settings: Mapping[str, Any] = {}


PLANS = {
    "tree": Plan("DecisionTreeClassifier", "DecisionTreeRegressor", "numbers", {"max_depth": 8}),
    "forest": Plan(
        "RandomForestClassifier", "RandomForestRegressor", "numbers", {"n_estimators": 30}
    ),
    "boosting": Plan("GradientBoostingClassifier", "GradientBoostingRegressor", "anything"),
    "knn": Plan("KNeighborsClassifier", "KNeighborsRegressor", "scaled"),
    "perceptron": Plan("Perceptron", None, "scaled", {"max_iter": 20, "average": True}),
    "logistic": Plan("LogisticRegression", None, "scaled", {"tol": 1e-4}),
    "linear": Plan(None, "LinearRegression", "numbers"),
    "ridge": Plan(None, "Ridge", "scaled"),
    "lasso": Plan(None, "Lasso", "scaled"),
    "bayes": Plan("GaussianNB", None, "numbers"),
    "svm": Plan("SVC", None, "scaled"),
    "network": Plan("MLPClassifier", "MLPRegressor", "scaled"),
}
# These carry a trend on. The others answer for any later time as for the last that they saw.
EXTRAPOLATING = ("perceptron", "logistic", "linear", "ridge", "lasso", "network")
LAST_QUARTER = 0.75
BASELINES: dict[str, Model[Any]] = {
    "classification": mlbook.MajorityClassifier(),
    "regression": mlbook.MeanRegressor(),
}


def default_model(problem: Problem) -> tuple[str, str]:
    """The model that `train` fits unless it is told otherwise, and the case that chose it."""
    if problem.task == "classification":
        if problem.free_text == problem.x.names:
            is_long = sum(mean_words(problem.x.cells(n)) for n in problem.free_text) >= LONG_TEXT
            if is_long and len(set(problem.t)) == 2 and len(problem.t) in LOGISTIC_TEXTS:
                return "logistic", "two classes of long texts"
            return "bayes", "free text alone"
        if len(set(problem.t)) > MOST_BOOSTED_CLASSES:
            return "forest", f"more than {MOST_BOOSTED_CLASSES} classes"
        return "boosting", f"up to {MOST_BOOSTED_CLASSES} classes"
    return "boosting", "predicting a number"


def has_long_tail(t: Sequence[float]) -> bool:
    """Whether one row in a hundred holds most of the variance.

    >>> has_long_tail([*range(100, 200), 10_000]), has_long_tail(range(200))
    (True, False)
    """
    middle = mlbook.mean(t)
    distances = sorted((abs(label - middle) for label in t), reverse=True)
    few = len(t) // 100
    return hypot(*distances[:few]) > hypot(*distances[few:])


def models_for(task: str) -> list[str]:
    """The names of the models that suit a task."""
    return [name for name, plan in PLANS.items() if getattr(plan, task)]


def check_model(name: str, task: str) -> None:
    """Require the name of a model that suits the task."""
    if name not in models_for(task):
        wrong = f"{name} does not do {task} (see --task)" if name in PLANS else f"no model {name!r}"
        raise SettingError(f"{wrong}; for {task}, choose from {', '.join(models_for(task))}")


def suited_to(name: str, problem: Problem) -> Problem:
    """The problem without the columns that the model would do badly on.

    Naive Bayes comes in one kind for counts and one for measurements, and neither suits both.
    """
    if name != "bayes":
        return problem
    if counts_only(problem):
        return problem.without(problem.measurements, "bayes takes counts here")
    return problem.without(problem.categories, "bayes takes numbers here")


def counts_only(problem: Problem) -> bool:
    """Whether naive Bayes should count words and categories, rather than measure numbers."""
    return bool(problem.free_text) or not problem.measurements


def build_pipeline(name: str, problem: Problem, settings: Sequence[str] = ()) -> Pipeline[Any]:
    """The named model, with `settings` such as "max_depth=3", after the steps that it needs."""
    check_model(name, problem.task)
    plan, max_words = PLANS[name], MOST_WORDS
    model = getattr(mlbook, getattr(plan, problem.task))(**plan.settings)
    if name == "boosting":
        model = replace(model, **boosting_settings(problem))
    if name == "forest":
        model = replace(model, **forest_settings(problem))
    if name == "logistic" and problem.free_text == problem.x.names:
        model, max_words = replace(model, tol=1e-3, standardize=False), WORDS_ALONE
    if name == "bayes" and counts_only(problem):
        model, max_words = mlbook.MultinomialNB(), MAX_COLUMNS
    max_words = min(max_words, MAX_GENERATED_CELLS // len(problem.x))
    steps = time_steps(name, problem) + steps_for(plan.takes, problem, max_words)
    return Pipeline(steps, with_settings(model, settings))


def forest_settings(problem: Problem) -> dict[str, Any]:
    """Most of a forest's questions part just a few rows, and larger leaves score about as well.

    Small tables and many classes have no rows to spare.
    """
    spare = max(1, len(problem.x) // 250)
    if problem.task == "regression":
        return {"min_samples_leaf": min(5, spare), "max_features": MOST_FEATURES}
    return {"min_samples_leaf": min(2, spare) if len(set(problem.t)) <= MOST_BOOSTED_CLASSES else 1}


def boosting_settings(problem: Problem) -> dict[str, Any]:
    """Many rows can fill more leaves, and half of them are enough for each tree.

    With still more, a tree is reliable enough for steps twice as long, so half as many will do.
    A few huge labels call for short steps and large leaves, or the trees chase just those rows.
    """
    rows = len(problem.x)
    if problem.task == "regression" and rows < VERY_MANY_ROWS and has_long_tail(problem.t):
        return {"learning_rate": 0.04, "min_samples_leaf": min(20, rows // 50), "subsample": 0.5}
    if rows < MANY_ROWS:
        return {"min_samples_leaf": min(5, rows // 10)}
    longer_steps = {"n_estimators": 50, "learning_rate": 0.2} if rows >= VERY_MANY_ROWS else {}
    return {"max_leaf_nodes": 16, "min_samples_leaf": 20, "subsample": 0.5} | longer_steps


def time_steps(model: str, problem: Problem) -> list[Step]:
    """Steps that take dates apart, and keep the last days' noise from deciding a forecast.

    A tree sends every later row to the leaf of its last days. With the trend capped, that leaf is
    the last quarter of the training rows.
    """
    steps: list[Step] = []
    for name, dates in problem.dates.items():
        steps.append(mlbook.DateParts(name, dates.order, forecast=name in problem.trends))
    if model not in EXTRAPOLATING:
        for name in problem.trends:
            trend = f"{name}:trend" if name in problem.dates else name
            steps.append(mlbook.Cap(trend, quantile=LAST_QUARTER))
    return steps


def steps_for(takes: str, problem: Problem, max_words: int) -> list[Step]:
    """Steps that fill every column, in case a later file has blanks where this one has none.

    The order matters: date parts are filled and scaled like any number, and word counts are not.
    """
    steps: list[Step] = []
    if takes != "anything" and problem.measurements:
        steps.append(mlbook.MeanImputer())
        if takes == "scaled":
            steps.append(mlbook.StandardScaler())
    steps += [mlbook.WordCounts(name, max_words) for name in problem.free_text]
    if takes != "anything" and problem.categories:
        dummy = mlbook.Dummy(drop_first=False, max_categories=MOST_CATEGORIES)
        steps += [mlbook.BlankCategory(), dummy]
    return steps


def with_settings(model: Any, settings: Sequence[str]) -> Any:
    """A copy of the model with each KEY=VALUE applied."""
    known = [field.name for field in fields(model)]
    for setting in settings:
        key, equals, text = (part.strip() for part in setting.partition("="))
        if not equals or key not in known:
            raise SettingError(
                f"--set takes KEY=VALUE, not {setting!r}; the keys of {type(model).__name__} are "
                + some_of(known)
                + ("" if key in known else _another_model_with(key))
            )
        model = replace(model, **{key: _value_of(text)})
    return model


def _another_model_with(key: str) -> str:
    for name, plan in PLANS.items():
        model = getattr(mlbook, plan.classification or plan.regression or "")
        if key in (field.name for field in fields(model)):
            return f". For {key}, add --model {name}"
    return ""


def _value_of(text: str) -> Any:
    """A Python literal such as 3, 0.1, None or {'age': 1}. Anything else is text."""
    try:
        return literal_eval(text.title() if text.lower() in ("none", "true", "false") else text)
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        return text
