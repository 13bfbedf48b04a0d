"""Formats 1 and 2, which give each record's fields by position, read as format 3.

These formats are released, so this module does not change. Format 1 lacks some last fields.
"""

from collections.abc import Callable
from typing import Any

from mlbook.files.saved_records import refusal, saved_record

FIELDS = {
    "CategoryBins": "categories",
    "CategorySplit": "column categories",
    "FittedAgglomerativeClustering": "names linkage rows merges labels",
    "FittedBin": "column edges",
    "FittedCap": "column lower upper",
    "FittedDBSCAN": "names eps rows labels cores",
    "FittedDateParts": "column order parts",
    "FittedDecisionTree": "names tree",
    "FittedDecisionTreeClassifier": "names tree classes",
    "FittedDummy": "kinds categories",
    "FittedEncoder": "column kind values unseen",
    "FittedGaussianMixture": (
        "names weights means covariances n_rows log_likelihood rounds converged"
    ),
    "FittedGaussianNB": "classes log_priors names bells",
    "FittedGradientBoostingClassifier": (
        "kinds bins starts rounds train_losses validation_losses classes"
    ),
    "FittedGradientBoostingRegressor": ("kinds bins starts rounds train_losses validation_losses"),
    "FittedGroupMedian": "column by medians overall",
    "FittedImputer": "values",
    "FittedKMeans": "names centers sizes sse passes",
    "FittedKNeighborsClassifier": "names points labels n_neighbors weights classes",
    "FittedKNeighborsRegressor": "names points labels n_neighbors weights",
    "FittedLinearModel": "formula means",
    "FittedLogisticRegression": "classes formulas losses converged means",
    "FittedMLPClassifier": "names layers activation losses classes",
    "FittedMLPRegressor": "names layers activation losses center spread",
    "FittedMajorityClassifier": "label classes shares",
    "FittedMeanRegressor": "mean",
    "FittedMinMaxScaler": "minimums maximums",
    "FittedMultinomialNB": "classes log_priors log_likelihoods",
    "FittedOneRuleClassifier": "column kind rule otherwise",
    "FittedPCA": "means components explained_variance explained_variance_ratio",
    "FittedPerceptron": "classes formulas mistakes means",
    "FittedPipeline": "steps model kinds categories target missing units",
    "FittedPolynomialFeatures": "names terms",
    "FittedRandomForestClassifier": "names trees oob_score classes",
    "FittedRandomForestRegressor": "names trees oob_score",
    "FittedSVC": "names classes kernel gamma support support_vectors machines",
    "FittedStandardScaler": "means deviations",
    "FittedWordCounts": "column words",
    "Formula": "intercept coefficients",
    "Layer": "weights biases",
    "Leaf": "value rows shares",
    "Machine": "support weights intercept",
    "Merge": "first second distance",
    "Node": "split left right gain leaf",
    "NumberBins": "edges",
    "Split": "column threshold blank_goes_left",
    "Tree": "nodes",
}


def saved_class(kind: str) -> Callable[..., Any]:
    """What makes a record from its fields in order. Files call this, as `mlbook.saved_class`."""
    if kind not in FIELDS:
        raise refusal(f"mlbook.{kind}", "if a newer mlbook saved it, upgrade")
    names = FIELDS[kind].split()
    return lambda *values: _record(kind, dict(zip(names[: len(values)], values, strict=True)))


def _record(kind: str, named: dict[str, Any]) -> Any:
    if kind == "Split" and named["blank_goes_left"] is None:
        del named["blank_goes_left"]
    elif kind == "Split":
        kind = "NumberSplit"
    elif kind == "Node":  # its gain belongs to its split
        named["split"] = named["split"]._replace(gain=named.pop("gain"))
    elif kind == "Leaf":  # the classes are not known yet, so their positions stand for them
        named["shares"] = {k: share for k, share in enumerate(named["shares"]) if share}
    elif kind == "FittedDecisionTreeClassifier":
        named["tree"] = _with_classes(named["tree"], named["classes"])
    elif kind == "FittedRandomForestClassifier":
        named["trees"] = tuple(_with_classes(tree, named["classes"]) for tree in named["trees"])
    return saved_record(kind, named)


def _with_classes(tree: Any, classes: tuple[Any, ...]) -> Any:
    def named(part: Any) -> Any:
        if hasattr(part, "split"):
            return part._replace(leaf=named(part.leaf)) if part.leaf else part
        return part._replace(shares={classes[k]: share for k, share in part.shares.items()})

    return saved_record("Tree", {"nodes": tuple(map(named, tree.nodes))})
