"""The exercises of chapter 13, in the order to write them, with their random inputs."""

from itertools import pairwise
from typing import Any

from mlbook.algorithms.ch07_linear_algebra import Matrix, dot, gram
from mlbook.algorithms.ch13_jacobi import jacobi, jacobi_angle, rotate
from mlbook.algorithms.ch13_pca import count_to_reach, covariance_matrix, pointing_up, project
from mlbook.apps.practice.calls import Call
from mlbook.apps.practice.draw import Draw
from mlbook.apps.practice.exercises import Exercise


def for_any_signs(eigen: tuple[list[float], Matrix]) -> dict[str, Any]:
    """What is the same in every right answer, whichever way its eigenvectors point.

    Vectors of length 1 at right angles have dot products of 1 and 0. Only one matrix stretches
    each of them by its value.
    """
    values, vectors = list(eigen[0]), [list(vector) for vector in eigen[1]]
    columns = list(zip(*vectors, strict=True))
    stretched = [[value * x for value, x in zip(values, c, strict=True)] for c in columns]
    return {
        "eigenvalues": values,
        "dot products of the vectors": [[round(x, 6) for x in row] for row in gram(vectors)],
        "matrix with these vectors": [[round(dot(a, b), 6) for b in columns] for a in stretched],
    }


def covariance_matrix_inputs(draw: Draw) -> Call:
    return Call(covariance_matrix, draw.points(draw.width(), draw.size + 1))


def jacobi_angle_inputs(draw: Draw) -> Call:
    first = draw.number()
    second = draw.choice([first, first + 2**-20]) if draw.random() < 0.2 else draw.number()
    return Call(jacobi_angle, first, second, draw.number())


def jacobi_inputs(draw: Draw) -> Call:
    size = min(draw.size, draw.randint(2, 5))
    entries = draw.matrix(size, size)
    symmetric = [[entries[min(i, j)][max(i, j)] for j in range(size)] for i in range(size)]
    return Call(for_any_signs, Call(jacobi, symmetric))


def pointing_up_inputs(draw: Draw) -> Call:
    """Half of the vectors have entries that tie in size, or nearly do."""
    close = draw.choices([0.7071, -0.7071, 0.7072, -0.7072, 0], k=draw.size)
    return Call(pointing_up, draw.choice([close, draw.numbers()]))


def project_inputs(draw: Draw) -> Call:
    width = draw.width()
    components = tuple(draw.points(draw.randint(1, width), width))
    return Call(project, tuple(draw.numbers(width)), draw.numbers(width), components)


def count_to_reach_inputs(draw: Draw) -> Call:
    """The ratios add up to 1 or less. The share is often one of their totals, or just above it."""
    totals = sorted(draw.randint(1, 16) / 16 for _ in range(draw.size))
    ratios = [high - low for low, high in pairwise([0, *totals])]
    total = draw.choice(totals)
    share = draw.choice([total, min(total + 0.001, 1), draw.randint(1, 10) / 10])
    return Call(count_to_reach, tuple(ratios), share)


EXERCISES = [
    Exercise(
        covariance_matrix,
        tests="test_1_covariance.py",
        hint=(
            "Centre each column, and call gram for their dot products. Divide every entry by "
            "one less than the length of a column."
        ),
        inputs=covariance_matrix_inputs,
        mistakes=[("product / (", "abs(product) / (")],
        test_first=(
            "Take two columns of three numbers, one rising as the other falls. Centre them by "
            "hand, and work out all four entries."
        ),
        may_ignore=["gram"],
    ),
    Exercise(
        rotate,
        tests="test_2_rotation.py",
        hint=(
            "Work out cos(angle) and sin(angle) once. Return a pair of list comprehensions over "
            "zip(u, v)."
        ),
        inputs=lambda draw: Call(rotate, draw.numbers(), draw.numbers(), draw.number()),
        mistakes=[("c * b - s * a", "c * b + s * a")],
    ),
    Exercise(
        jacobi_angle,
        tests="test_2_rotation.py",
        hint="Deal with first == second before you divide by their difference.",
        inputs=jacobi_angle_inputs,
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
        inputs=jacobi_inputs,
        mistakes=[("-a[i][i])", "a[i][i])")],
    ),
    Exercise(
        pointing_up,
        tests="test_4_components.py",
        hint="max(vector, key=abs) finds the first such entry. Multiply every entry by 1 or by -1.",
        inputs=pointing_up_inputs,
        mistakes=[("< 0 else", "> 0 else"), ("abs(value)", "value")],
        test_first=(
            "Test that the entry of largest size decides the sign, and not the highest entry."
        ),
    ),
    Exercise(
        project,
        tests="test_5_project.py",
        hint=(
            "First take the means off the row. Then take the dot product of that with each "
            "component."
        ),
        inputs=project_inputs,
        mistakes=[("add_scaled(row, -1, means)", "add_scaled(means, -1, row)")],
        test_first=(
            "Work out by hand a row's scores on the components [0.6, 0.8] and [0.8, -0.6], with "
            "means that are not 0."
        ),
    ),
    Exercise(
        count_to_reach,
        tests="test_5_project.py",
        hint=(
            "Keep a running total, as itertools.accumulate does, and return the count as soon "
            "as it is at least the share."
        ),
        inputs=count_to_reach_inputs,
        mistakes=[("start=1", "start=0")],
    ),
]
