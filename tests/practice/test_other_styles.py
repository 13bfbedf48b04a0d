"""Right answers that look nothing like ours pass, and the lesson prints the same on them."""

from pathlib import Path

import pytest

from tests.practice.worksheets import handed_out, save

TREE = """
from collections import Counter
from dataclasses import dataclass

@dataclass(frozen=True)
class Node:
    split: Split
    left: object
    right: object

    def child(self, row):
        return self.left if row[self.split.column] <= self.split.threshold else self.right

def class_totals(labels, weights):
    totals = Counter()
    for label, weight in zip(labels, weights):
        totals[label] += weight
    return totals

def weighted_gini(labels, weights):
    shares = [total / sum(weights) for total in class_totals(labels, weights).values()]
    return sum(share * (1 - share) for share in shares)

def majority_leaf(examples):
    totals = totals_of(examples)
    shares = {label: total / sum(totals.values()) for label, total in totals.items()}
    return Leaf(value=max(totals, key=totals.get), rows=len(examples), shares=shares)

def sides(examples, column, threshold):
    left = [e for e in examples if e.row[column] <= threshold]
    return left, [e for e in examples if e.row[column] > threshold]

def cuts(examples, column, min_leaf=1):
    values, found = sorted({e.row[column] for e in examples}), []
    for threshold in map(midpoint, values, values[1:]):
        left, right = sides(examples, column, threshold)
        if min(len(left), len(right)) >= min_leaf:
            found.append([threshold, totals_of(left), totals_of(right)])
    return found

def best_split(examples, impurity=weighted_gini, min_leaf=1):
    def cost(*parts):
        return sum(sum(p.values()) * impurity(list(p), list(p.values())) for p in parts)

    splits = [
        Split(column, threshold, cost(totals_of(examples)) - cost(left, right))
        for column in examples[0].row
        for threshold, left, right in cuts(examples, column, min_leaf)
    ]
    return max(splits, key=lambda split: round(split.gain, 9), default=None)

def grow(examples, find_split, make_leaf, max_depth=inf):
    if max_depth > 0 and any(e.label != examples[0].label for e in examples):
        if split := find_split(examples):
            parts = sides(examples, split.column, split.threshold)
            return Node(split, *(grow(p, find_split, make_leaf, max_depth - 1) for p in parts))
    return make_leaf(examples)

def walk(tree, row):
    match tree:
        case Leaf():
            return tree
        case Node():
            return walk(tree.child(row), row)

def test_weighted_gini():
    assert weighted_gini(list("wxyz"), [1] * 4) == approx(0.75)
"""
PREPARING = """
import statistics

def median(values):
    return statistics.median(values)

def group_medians(cells, groups):
    known = [(group, cell) for group, cell in zip(groups, cells) if cell is not None]
    return {name: median(c for g, c in known if g == name) for name, _ in known}

def fill_by_group(cells, groups, medians, overall):
    filled = list(cells)
    for i, group in enumerate(groups):
        if filled[i] is None:
            filled[i] = medians[group] if group in medians else overall
    return filled

def categories_of(cells, drop_first=True):
    return sorted(dict.fromkeys(cells))[drop_first:]

def dummies(cells, categories):
    return {category: [int(cell == category) for cell in cells] for category in categories}

def balanced_weights(labels):
    each = {label: len(labels) / len(set(labels)) / labels.count(label) for label in set(labels)}
    return list(map(each.get, labels))

def test_fill_by_group():
    assert fill_by_group([None], ["new"], {}, 3) == [3]
"""


@pytest.mark.slow
@pytest.mark.parametrize(("number", "answers"), [("03", TREE), ("08", PREPARING)], ids=["03", "08"])
def test_another_style_passes_and_runs_the_lesson(mlbook, monkeypatch, number, answers):
    monkeypatch.setenv("MLBOOK_FAST", "0")
    ours = mlbook("run", number, "--out", Path("practice", "model")).words
    ours = ours.partition(" The method is explained")[0]
    Path("practice", f"ch{number}.py").write_text(handed_out(number) + answers, encoding="utf-8")
    monkeypatch.setenv("MLBOOK_FAST", "1")
    assert f"running on your code: {ours} That ran on" in mlbook("practice", number).words


@pytest.mark.slow
def test_a_later_lesson_prints_the_same_on_both(mlbook):
    ours = mlbook("run", "08", "--out", Path("practice", "model")).words
    save("ch03", handed_out("03") + TREE)
    save("ch08", handed_out("08") + PREPARING)
    words = mlbook("practice", "08").words
    assert ours.partition(" The method is explained")[0] in words
    assert "best_split, grow, walk (" in words
