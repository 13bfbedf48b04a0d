"""The pictures in chapter 1's text."""

import mlbook as ml
from mlbook.algorithms.ch01_rules import apply_rule, count_correct, learn_rule
from mlbook.algorithms.ch09_joins import rows_by_key
from mlbook.figures.kinds import Figure, Label, Pair

FEATURES = {
    "Class": "third first second third first second first third".split(),
    "Sex": "male female female female male male female male".split(),
}
LABELS = "died lived lived died died died lived died".split()


def two_rules() -> Figure:
    """Under each feature's score, a line of passengers for each of its values."""
    points: dict[str, list[Pair]] = {"died": [], "lived": []}
    wrong, words = [], []
    y = 0.0
    for name, values in FEATURES.items():
        rule = learn_rule(values, LABELS)
        right = count_correct(LABELS, apply_rule(rule, values, otherwise=None))
        words.append(Label((0, y), f"The rule on {name} gets {right} right:", "right"))
        for value, rows in rows_by_key(values).items():
            y -= 1
            words.append(Label((0.4, y), value, "right"))
            words.append(Label((7.8, y), f"predict {rule[value]}", "right"))
            for place, row in enumerate(rows):
                point = (3 + 1.3 * place, y)
                points[LABELS[row]].append(point)
                words.append(Label((point[0] + 0.08, y), str(row + 1), "right"))
                if LABELS[row] != rule[value]:
                    wrong.append(point)
        y -= 1.5
    title = "Each group predicts its commonest label"
    figure = ml.plot_diagram(title, points=points, labels=words, marked={"predicted wrong": wrong})
    return figure.zoom((0, 11), (-7.4, 0.6))
