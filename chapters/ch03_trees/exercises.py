"""The exercises of chapter 3, in the order to write them, with their random inputs."""

from collections.abc import Collection, Iterable
from math import inf
from typing import Any

from mlbook.algorithms.ch03_tree import (
    Example,
    Leaf,
    Node,
    Totals,
    best_split,
    class_totals,
    cuts,
    grow,
    majority_leaf,
    walk,
    weighted_gini,
)
from mlbook.apps.practice.calls import Call
from mlbook.apps.practice.comparing import in_order
from mlbook.apps.practice.draw import Draw
from mlbook.apps.practice.exercises import Exercise, Function


def without_zeros(found: Iterable[tuple[float, Totals, Totals]]) -> list[list[Any]]:
    """Cuts as we compare them: a class that is not on a side may be left out, or be given 0."""

    def present(side: Totals) -> Totals:
        return {label: total for label, total in side.items() if total != 0}

    return [[threshold, present(left), present(right)] for threshold, left, right in found]


def misclassified(labels: Collection[Any], weights: Collection[float]) -> float:
    """Another impurity: the share of the weight that is not in the heaviest class."""
    totals = class_totals(labels, weights).values()
    return 1 - max(totals) / sum(totals)


def weighted_labels(draw: Draw) -> tuple[list[Any], list[float]]:
    return draw.labels(), draw.weights()


def cuts_inputs(draw: Draw) -> Call:
    examples = draw.examples()
    column = draw.choice(list(examples[0].row))
    return Call(without_zeros, Call(cuts, examples, column, **draw.maybe(min_leaf=[2, 3])))


def best_split_inputs(draw: Draw) -> Call:
    settings = draw.maybe(impurity=[misclassified], min_leaf=[2, 3])
    return Call(best_split, draw.examples(), **settings)


def grow_inputs(draw: Draw) -> Call:
    settings = draw.maybe(max_depth=[0, 1, 2, 3])
    return Call(grow, draw.examples(), best_split, majority_leaf, **settings)


def walk_inputs(draw: Draw) -> Call:
    columns = draw.names()
    return Call(walk, draw.tree(columns), draw.row(columns))


def with_every_leaf(own_grow: Function) -> Function:
    """An answer may leave out each node's `leaf`, which later lessons need to cut a tree back."""

    def filled(tree: Node | Leaf, examples: list[Example], make_leaf: Function) -> Node | Leaf:
        if isinstance(tree, Leaf) or tree.leaf:
            return tree
        left = [example for example in examples if tree.split.goes_left(example.row)]
        right = [example for example in examples if not tree.split.goes_left(example.row)]
        sides = filled(tree.left, left, make_leaf), filled(tree.right, right, make_leaf)
        return Node(tree.split, *sides, make_leaf(examples))

    def grow(
        examples: list[Example], find_split: Function, make_leaf: Function, max_depth: float = inf
    ) -> Node | Leaf:
        return filled(own_grow(examples, find_split, make_leaf, max_depth), examples, make_leaf)

    return grow


EXERCISES = [
    Exercise(
        class_totals,
        tests="test_1_gini.py",
        hint=(
            "Start with an empty dict. Go through zip(labels, weights), adding each weight to "
            "totals.get(label, 0)."
        ),
        inputs=lambda draw: Call(in_order, Call(class_totals, *weighted_labels(draw))),
        mistakes=[("totals.get(label, 0) + weight", "weight")],
    ),
    Exercise(
        weighted_gini,
        tests="test_1_gini.py",
        hint=(
            "Take the values of class_totals(labels, weights). Divide each by their sum to get "
            "its share, square the shares, and take their sum from 1."
        ),
        inputs=lambda draw: Call(weighted_gini, *weighted_labels(draw)),
        mistakes=[("** 2", "** 3"), ("for total in totals]", "for total in list(totals)[:2]]")],
        test_first="Work out by hand the impurity of a side with more than two classes.",
    ),
    Exercise(
        majority_leaf,
        tests="test_2_majority_label.py",
        hint=(
            "totals_of(examples) is a dict in the order first seen. The answer is the first "
            "label with the largest total. Return Leaf(answer, len(examples), shares)."
        ),
        inputs=lambda draw: Call(majority_leaf, draw.examples()),
        mistakes=[(">= most - ROUNDING * most", "== min(totals.values())")],
    ),
    Exercise(
        cuts,
        tests="test_3_cuts.py",
        hint=(
            "Sort the column's different values. For each two neighbours, give midpoint(low, "
            "high), with totals_of the examples up to low and totals_of the rest. Keeping "
            "running totals is quicker, but not needed."
        ),
        inputs=cuts_inputs,
        mistakes=[("midpoint(low, high)", "low")],
    ),
    Exercise(
        best_split,
        tests="test_4_best_split.py",
        hint=(
            "Loop over the columns of examples[0].row and, inside that, over cuts(examples, "
            "column, min_leaf). A side costs its total weight times impurity(side.keys(), "
            "side.values()). Keep a cut only if it beats the best so far by a little more than "
            "rounding. The gain is the cost of all the examples, less the lowest score."
        ),
        inputs=best_split_inputs,
        mistakes=[("fsum(side.values()) * impurity(", "impurity(")],
        test_first=(
            "Make a few examples, such as Example({'age': 2}, 'lived'), that one cut parts best. "
            "Test the column and the threshold of that cut."
        ),
    ),
    Exercise(
        grow,
        tests="test_5_grow.py",
        hint=(
            "If there is nothing to ask, return make_leaf(examples). Otherwise part the "
            "examples by split.goes_left(example.row), call grow on each side with max_depth - "
            "1, and return Node(split, left, right)."
        ),
        inputs=grow_inputs,
        for_lessons=with_every_leaf,
        mistakes=[("max_depth == 0", "max_depth == -1")],
        test_first=(
            "Call grow(examples, best_split, majority_leaf, max_depth=1) on examples that need "
            "two questions, and test the tree that it gives."
        ),
    ),
    Exercise(
        walk,
        tests="test_6_predict.py",
        hint=(
            "While the tree is a Node, ask tree.split.goes_left(row), and go on with tree.left "
            "or tree.right."
        ),
        inputs=walk_inputs,
        mistakes=[("tree.left if tree.split", "tree.left if not tree.split")],
    ),
]
