import pytest

pytestmark = pytest.mark.lesson


def test_the_depth_2_tree_asks_about_petals(mlbook):
    words = mlbook("run", "03").words
    assert "petal_length <= 2.45 setosa (33 rows, 100%) petal_length > 2.45 petal_width" in words
    assert "unlimited 1.0000" in words
    assert "Equal to the original: True" in words
