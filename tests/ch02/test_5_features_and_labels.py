"""Part the features from the labels (2.7)."""

from tests.helpers import table


def test_the_labels_are_one_column():
    assert table(size=[1, 9], kind=["small", "large"])["kind"] == ["small", "large"]


def test_the_features_are_the_other_columns():
    assert table(size=[1, 9], kind=["small", "large"]).drop("kind") == table(size=[1, 9])
