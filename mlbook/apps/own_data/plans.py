"""The models that `train` and `compare` offer, and the preprocessing that each needs."""

from ast import literal_eval
from collections.abc import Sequence
from dataclasses import fields, replace
from typing import Any, NamedTuple

from mlbook.models.baseline import MajorityClassifier, MeanRegressor
from mlbook.models.boosting.model import GradientBoostingClassifier, GradientBoostingRegressor
from mlbook.models.linear.lasso import Lasso
from mlbook.models.linear.logistic import LogisticRegression
from mlbook.models.linear.perceptron import Perceptron
from mlbook.models.linear.regression import LinearRegression, Ridge
from mlbook.models.neighbors import KNeighborsClassifier, KNeighborsRegressor
from mlbook.models.trees.decision_tree import DecisionTreeClassifier, DecisionTreeRegressor
from mlbook.models.trees.forest import RandomForestClassifier, RandomForestRegressor
from mlbook.pipeline import Pipeline
from mlbook.protocols import Model, Step
from mlbook.steps.dummy import Dummy
from mlbook.steps.imputers import MeanImputer, MostFrequent
from mlbook.steps.scalers import StandardScaler
from mlbook.support.errors import SettingError, some_of
from mlbook.table import Table

MOST_DUMMIES = 50  # for one column; rarer categories count as unseen


class Plan(NamedTuple):
    """A model for each task that it suits, and what it takes: "anything", "numbers" or "scaled"."""

    classification: Any
    regression: Any
    takes: str


PLANS = {
    "tree": Plan(
        DecisionTreeClassifier(max_depth=8), DecisionTreeRegressor(max_depth=8), "numbers"
    ),
    "forest": Plan(RandomForestClassifier(), RandomForestRegressor(), "numbers"),
    "boosting": Plan(
        GradientBoostingClassifier(min_samples_leaf=5),
        GradientBoostingRegressor(min_samples_leaf=5),
        "anything",
    ),
    "knn": Plan(KNeighborsClassifier(), KNeighborsRegressor(), "scaled"),
    "perceptron": Plan(Perceptron(max_iter=20, average=True), None, "scaled"),
    "logistic": Plan(LogisticRegression(), None, "scaled"),
    "linear": Plan(None, LinearRegression(), "numbers"),
    "ridge": Plan(None, Ridge(), "scaled"),
    "lasso": Plan(None, Lasso(), "scaled"),
}
BASELINES: dict[str, Model[Any]] = {
    "classification": MajorityClassifier(),
    "regression": MeanRegressor(),
}


def models_for(task: str) -> list[str]:
    """The names of the models that suit a task."""
    return [name for name, plan in PLANS.items() if getattr(plan, task) is not None]


def build_pipeline(name: str, task: str, x: Table, settings: Sequence[str] = ()) -> Pipeline[Any]:
    """The named model, with `settings` such as "max_depth=3", after the steps that it needs."""
    if name not in models_for(task):
        problem = (
            f"{name} does not do {task} (see --task)" if name in PLANS else f"no model {name!r}"
        )
        raise SettingError(f"{problem}; for {task}, choose from {', '.join(models_for(task))}")
    plan = PLANS[name]
    return Pipeline(steps_for(plan.takes, x), with_settings(getattr(plan, task), settings))


def steps_for(takes: str, x: Table) -> list[Step]:
    """Steps that fill every column, in case a later file has blanks where this one has none."""
    steps: list[Step] = []
    kinds = set(map(x.kind, x.names)) if takes != "anything" else set()
    if kinds - {"text"}:
        steps += [MeanImputer(), StandardScaler()] if takes == "scaled" else [MeanImputer()]
    if "text" in kinds:
        steps += [MostFrequent(), Dummy(drop_first=False, max_categories=MOST_DUMMIES)]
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
            )
        model = replace(model, **{key: _value_of(text)})
    return model


def _value_of(text: str) -> Any:
    """A Python literal such as 3, 0.1, None or {'age': 1}. Anything else is text."""
    try:
        return literal_eval(text.title() if text.lower() in ("none", "true", "false") else text)
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        return text
