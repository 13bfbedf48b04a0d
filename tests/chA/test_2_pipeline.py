"""Build the pipeline (A.5)."""

from chapters.chA_project.lesson import build_pipeline
from mlbook import Table


def test_a_blank_gets_the_median_of_its_group():
    x = Table.from_columns({"loan": ["no", "no", "yes", "yes"], "duration": [10, None, 90, 70]})
    fitted = build_pipeline("duration", ["loan"], depth=1).fit(x, [0, 0, 1, 1])
    assert fitted.transform(x).column("duration") == [10, 10, 90, 70]


def test_text_becomes_dummies():
    x = Table.from_columns({"job": ["cook", "nurse"], "duration": [10, 90]})
    fitted = build_pipeline("duration", [], depth=1).fit(x, [0, 1])
    assert fitted.transform(x).names == ["duration", "job_nurse"]


def test_the_tree_stops_at_the_depth():
    x = Table.from_columns({"duration": [1, 2, 3, 4, 5, 6]})
    fitted = build_pipeline("duration", [], depth=2).fit(x, [0, 1, 0, 1, 0, 1])
    assert fitted.model.tree.depth == 2


def test_the_one_row_of_a_rare_class_outweighs_two_of_a_common_one():
    x = Table.from_columns({"duration": [1, 1, 1, 9, 9, 9]})
    fitted = build_pipeline("duration", [], depth=1).fit(x, [0, 0, 0, 0, 0, 1])
    assert fitted.predict(x) == [0, 0, 0, 1, 1, 1]
