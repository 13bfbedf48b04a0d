"""Find the nearest neighbours."""

from mlbook.models.neighbors import Neighbor, nearest


def test_the_only_row_is_the_nearest_at_its_straight_line_distance():
    assert nearest((0, 0), [(3, 4)], k=1) == [Neighbor(distance=5, row=0)]


def test_the_k_nearest_come_nearest_first():
    found = nearest((0, 0), [(3, 4), (9, 9), (0, 1)], k=2)
    assert found == [Neighbor(distance=1, row=2), Neighbor(distance=5, row=0)]


def test_a_tie_in_distance_goes_to_the_earlier_row():
    assert [neighbor.row for neighbor in nearest((0,), [(1,), (-1,), (1,)], k=2)] == [0, 1]
