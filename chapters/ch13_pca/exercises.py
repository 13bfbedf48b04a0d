"""The exercises of chapter 13, in the order to write them, with their random inputs."""

from mlbook.algorithms.ch13_jacobi import jacobi, jacobi_angle, rotate
from mlbook.algorithms.ch13_pca import count_to_reach, covariance_matrix, pointing_up, project
from mlbook.apps.practice.exercises import Exercise

EXERCISES = [
    Exercise(
        covariance_matrix,
        tests="test_1_covariance.py",
        hint=(
            "Centre each column, and call gram for their dot products. Divide every entry by "
            "one less than the length of a column."
        ),
        inputs=NotImplemented,
        mistakes=[("product / (", "abs(product) / (")],
    ),
    Exercise(
        rotate,
        tests="test_2_rotation.py",
        hint=(
            "Work out cos(angle) and sin(angle) once. Return a pair of list comprehensions over "
            "zip(u, v)."
        ),
        inputs=NotImplemented,
        mistakes=[("c * b - s * a", "c * b + s * a")],
    ),
    Exercise(
        jacobi_angle,
        tests="test_2_rotation.py",
        hint="Deal with first == second before you divide by their difference.",
        inputs=NotImplemented,
        mistakes=[("2 * between", "between")],
    ),
    Exercise(
        jacobi,
        tests="test_3_jacobi.py",
        hint=(
            "Copy the matrix, and start the axes as the rows of the identity matrix. In each of "
            "at most MOST_SWEEPS sweeps, clear every pair i < j that is not yet is_cleared, "
            "and rotate axes i and j by the angle that clear returns. At the end, sort the "
            "positions by their diagonal entries."
        ),
        inputs=NotImplemented,
        mistakes=[("-a[i][i])", "a[i][i])")],
    ),
    Exercise(
        pointing_up,
        tests="test_4_components.py",
        hint="max(vector, key=abs) finds the entry. Multiply every entry by 1 or by -1.",
        inputs=NotImplemented,
        mistakes=[("< 0 else", "> 0 else"), ("abs(value)", "value")],
        test_first=(
            "Pin that it is the entry of largest size that decides the sign, and not the "
            "highest entry."
        ),
    ),
    Exercise(
        project,
        tests="test_5_project.py",
        hint=(
            "First take the means off the row. Then take the dot product of that with each "
            "component."
        ),
        inputs=NotImplemented,
        mistakes=[("add_scaled(row, -1, means)", "add_scaled(means, -1, row)")],
    ),
    Exercise(
        count_to_reach,
        tests="test_5_project.py",
        hint=(
            "Keep a running total, as itertools.accumulate does, and return the count as soon "
            "as it is at least the share."
        ),
        inputs=NotImplemented,
        mistakes=[("start=1", "start=0")],
    ),
]
