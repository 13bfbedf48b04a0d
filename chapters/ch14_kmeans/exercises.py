"""The exercises of chapter 14, in the order to write them, with their random inputs."""

from mlbook.algorithms.ch14_kmeans import (
    best_run,
    lloyd,
    move_centers,
    nearest,
    random_start,
    squared_error,
)
from mlbook.algorithms.ch14_plus_plus import plus_plus_start
from mlbook.apps.practice.exercises import Exercise, Formula

EXERCISES = [
    Exercise(
        nearest,
        tests="test_1_assign.py",
        hint=(
            "List dist(row, center) for every centre. distances.index(min(distances)) is the "
            "first of the nearest."
        ),
        inputs=NotImplemented,
        mistakes=[("dist(row, center)", "abs(row[0] - center[0])")],
    ),
    Exercise(
        move_centers,
        tests="test_2_move_centers.py",
        hint=(
            "Gather each cluster's rows in a list. Its new centre is centroid(those), unless "
            "the list is empty."
        ),
        inputs=NotImplemented,
        mistakes=[("centroid(own)", "own[0]")],
    ),
    Exercise(
        squared_error,
        tests="test_3_squared_error.py",
        hint=(
            "assign(rows, centers) gives the position k of each row's centre. Add up dist(row, "
            "centers[k]) ** 2."
        ),
        inputs=NotImplemented,
        mistakes=[(" ** 2", "")],
        test_first=(
            "Pin that the distances are squared. Think about which distances are their own squares."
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
        inputs=NotImplemented,
        mistakes=[("clusters == before", "clusters != before")],
    ),
    Exercise(
        random_start,
        tests="test_5_starts.py",
        hint="shuffled(rows, rng) is a new list. Slice it.",
        inputs=NotImplemented,
        mistakes=[("[:k]", "[-k:]")],
    ),
    Exercise(
        best_run,
        tests="test_6_best_of_several.py",
        hint=(
            "List lloyd's path for each start. A path ends at path[-1], so the squared_error of "
            "those centres is the key for min, which returns the first of equals."
        ),
        inputs=NotImplemented,
        mistakes=[("min(paths", "max(paths")],
    ),
]

FORMULAS = [
    Formula(plus_plus_start, ("gap**2", "gap")),
]
