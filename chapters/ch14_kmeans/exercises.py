"""The exercises of chapter 14, in the order to write them, with their random inputs."""

from mlbook.algorithms.ch14_kmeans import (
    Point,
    best_run,
    lloyd,
    move_centers,
    nearest,
    random_start,
    squared_error,
)
from mlbook.algorithms.ch14_plus_plus import plus_plus_start
from mlbook.apps.practice.calls import Call
from mlbook.apps.practice.draw import Draw
from mlbook.apps.practice.exercises import Exercise, Formula


def some_centers(draw: Draw, width: int) -> list[Point]:
    return draw.points(draw.randint(1, min(draw.size, 4)), width)


def rows_with_exact_means(draw: Draw, width: int) -> list[Point]:
    """Up to six rows, whose thirds and fifths a float holds, so that rounding decides no tie."""
    count = min(draw.size + 1, 6)
    unit = 3 if count < 5 else 15
    return [tuple(unit * x for x in row) for row in draw.points(count, width)]


def nearest_inputs(draw: Draw) -> Call:
    width = draw.width()
    row, *centers = draw.points(draw.size + 1, width)
    return Call(nearest, row, draw.choice([centers, tuple(centers)]))


def move_centers_inputs(draw: Draw) -> Call:
    width = draw.width()
    rows, centers = draw.points(draw.size, width), some_centers(draw, width)
    return Call(move_centers, rows, [draw.randrange(len(centers)) for _ in rows], centers)


def squared_error_inputs(draw: Draw) -> Call:
    width = draw.width()
    return Call(squared_error, draw.points(draw.size, width), some_centers(draw, width))


def lloyd_inputs(draw: Draw) -> Call:
    """Centres that start together at one end of the rows take several passes to part."""
    width = draw.width()
    rows = rows_with_exact_means(draw, width)
    at_one_end = sorted(rows)[: draw.randint(2, 3)]
    centers = at_one_end if draw.random() < 0.6 else some_centers(draw, width)
    return Call(lloyd, rows, centers, **draw.maybe(max_iter=[1, 2, 3]))


def random_start_inputs(draw: Draw) -> Call:
    rows = draw.points(draw.size, draw.width())
    return Call(random_start, rows, draw.randint(1, len(rows)), draw.generator())


def best_run_inputs(draw: Draw) -> Call:
    """On one column no square root is rounded, so SSEs that tie on paper tie in any answer.

    `KMeans` gives its starts as a generator, which can be read only once.
    """
    rows = rows_with_exact_means(draw, width=1)
    k = draw.randint(2, min(len(rows), 3))
    starts = [draw.sample(rows, k) for _ in range(min(draw.size, 4))]
    given = draw.choice([starts, Call(iter, starts)])
    return Call(best_run, rows, given, **draw.maybe(max_iter=[1, 2]))


EXERCISES = [
    Exercise(
        nearest,
        tests="test_1_assign.py",
        hint=(
            "List dist(row, center) for every centre. distances.index(min(distances)) is the "
            "first of the nearest."
        ),
        inputs=nearest_inputs,
        mistakes=[("dist(row, center)", "abs(row[0] - center[0])")],
    ),
    Exercise(
        move_centers,
        tests="test_2_move_centers.py",
        hint=(
            "Gather each cluster's rows in a list. Its new centre is centroid(those), unless "
            "the list is empty."
        ),
        inputs=move_centers_inputs,
        mistakes=[("centroid(own)", "own[0]")],
        test_first=(
            "Put three rows, such as (0, 2), into two clusters, and work out by hand where each "
            "centre moves."
        ),
    ),
    Exercise(
        squared_error,
        tests="test_3_squared_error.py",
        hint=(
            "assign(rows, centers) gives the position k of each row's centre. Add up dist(row, "
            "centers[k]) ** 2."
        ),
        inputs=squared_error_inputs,
        mistakes=[(" ** 2", "")],
        test_first=(
            "Work out by hand the SSE of a few rows about two centres. Which distances would hide "
            "a missing square?"
        ),
    ),
    Exercise(
        lloyd,
        tests="test_4_lloyd.py",
        hint=(
            "Begin with path = [centers], and assign once before the loop. In each pass call "
            "move_centers, give its result to relocate_empty, append those centres to the path, "
            "and assign again. Keep the old clusters to compare with, and break when they are "
            "the same."
        ),
        inputs=lloyd_inputs,
        mistakes=[("clusters == before", "clusters != before")],
        test_first=(
            "Take four rows of one column, such as (0,), and start centres on the lowest two. "
            "Follow the passes by hand, and test the whole path."
        ),
    ),
    Exercise(
        random_start,
        tests="test_5_starts.py",
        hint="shuffled(rows, rng) is a new list. Slice it.",
        inputs=random_start_inputs,
        mistakes=[("[:k]", "[-k:]")],
    ),
    Exercise(
        best_run,
        tests="test_6_best_of_several.py",
        hint=(
            "List lloyd's path for each start. A path ends at path[-1], so the squared_error of "
            "those centres is the key for min, which returns the first of equals."
        ),
        inputs=best_run_inputs,
        mistakes=[("min(paths", "max(paths")],
    ),
]

FORMULAS = [
    Formula(plus_plus_start, ("gap**2", "gap")),
]
