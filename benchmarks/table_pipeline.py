"""A scikit-learn pipeline for a whole table."""

from typing import Any

from sklearn import compose, impute, pipeline, preprocessing


def table_pipeline(model: Any) -> Any:
    """The scikit-learn twin of the pipeline that `mlbook train` builds."""
    text = pipeline.make_pipeline(
        impute.SimpleImputer(strategy="most_frequent"),
        preprocessing.OneHotEncoder(
            handle_unknown="ignore", sparse_output=False, max_categories=50
        ),
    )
    steps = compose.make_column_transformer(
        (impute.SimpleImputer(), compose.make_column_selector(dtype_include="number")),
        (text, compose.make_column_selector(dtype_exclude="number")),
    )
    return pipeline.make_pipeline(steps, model)
