"""Chapter 1: a first test.

Machine learning is writing a program by showing it examples. This lesson sets a rule that a person
wrote beside one that was learned, and measures both by accuracy.

Read in this order:
- the book's chapter 1
- tests/ch01/test_accuracy.py
- mlbook/evaluation/metrics.py
- tests/ch01/test_rules.py
- mlbook/stats.py, for `most_frequent`
- mlbook/models/baseline.py
- mlbook/models/one_rule.py
"""

from mlbook.apps.lessons.figures import Bars
from mlbook.apps.lessons.lesson import Lesson
from mlbook.evaluation.metrics import accuracy, count_correct
from mlbook.models.baseline import MajorityClassifier
from mlbook.models.one_rule import OneRuleClassifier
from mlbook.table import Row


def women_survive(passenger: Row) -> int:
    """The rule that a person wrote."""
    return 1 if passenger["Sex"] == "female" else 0


def run(lesson: Lesson) -> None:
    table = lesson.load(
        "titanic.csv",
        source="a file of the book's own",
        match=False,
        kinds={"Pclass": "number", "Sex": "text", "SibSp": "number", "Survived": "number"},
    )
    x, t = lesson.separate(table, "Survived")
    lesson.text(
        f"Each of the {len(x)} rows is a passenger on the Titanic. The features, x, are what we "
        "know: ticket class (Pclass), Sex, and siblings or spouses aboard (SibSp). The label, t, "
        "or target, is what we want to predict: 1 for survived, 0 for died."
    )

    lesson.heading("A learned rule")
    learned = OneRuleClassifier().fit(x, t)
    lesson.text(
        "Fitting, or learning, tried each column and kept the one that is right most often:"
    )
    lesson.code(learned.describe())

    lesson.heading("Accuracy: the share of predictions that are right")
    predictions = {
        "by hand: women survive": [women_survive(row) for row in x.rows],
        f"learned from {learned.column}": learned.predict(x),
        "baseline: always the majority": MajorityClassifier().fit(x, t).predict(x),
    }
    scores = {rule: accuracy(t, predicted) for rule, predicted in predictions.items()}
    lesson.table(
        ["rule", "right", "of", "accuracy"],
        [[rule, count_correct(t, predictions[rule]), len(t), scores[rule]] for rule in scores],
    )
    lesson.figure(
        Bars("Three rules", "accuracy", "rule", list(scores), {"accuracy": list(scores.values())})
    )
    lesson.text(
        "A rule is worth only what it gains over the baseline. Here the learned rule was marked on "
        "the very rows that it learned from; chapter 2 holds some rows back for a fair test."
    )
