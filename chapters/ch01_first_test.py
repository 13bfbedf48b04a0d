"""Chapter 1: a first test.

Machine learning is writing a program by showing it examples. This lesson sets a rule that a person
wrote beside one that was learned, and measures both by accuracy.

Read in this order:
- mlbook/evaluation/accuracy.py: `count_correct`, and the share of the rows that it makes.
- mlbook/stats.py: only `most_frequent`.
- mlbook/models/baseline.py: `MajorityClassifier`, which always guesses the commonest label.
- mlbook/models/one_rule.py: `learn_rule` finds a rule like the hand-written one by itself,
  `apply_rule` predicts with it, and `best_column` picks the column to use.
"""

from typing import Any

from mlbook import MajorityClassifier, OneRuleClassifier, Row, accuracy, count_correct
from mlbook.apps.lessons.figures import Bars
from mlbook.apps.lessons.lesson import Lesson


def women_survive(passenger: Row) -> int:
    """A rule that a person wrote, for the Titanic."""
    return 1 if passenger["Sex"] == "female" else 0


def twenties_like_kinoko(person: Row) -> str:
    """The book's rule, for its survey of who prefers which of two chocolate snacks."""
    return "きのこ" if person["年代"] == 20 else "たけのこ"


def run(lesson: Lesson) -> None:
    predictions: dict[str, list[Any]] = {}
    if lesson.has("KvsT.csv"):
        x, t = lesson.separate(lesson.load_book("KvsT.csv"), "派閥")
        predictions["by hand: 20s like きのこ"] = [twenties_like_kinoko(row) for row in x.rows]
        lesson.text(
            f"Each of the {len(x)} rows is a person. The features, x, are what we know: height "
            "(身長), weight (体重) and age group (年代). The label, t, or target, is what we want "
            "to predict: the snack that they prefer (派閥)."
        )
    else:
        table = lesson.load(
            "titanic.csv",
            book="KvsT.csv",
            kinds={"Pclass": "number", "Sex": "text", "SibSp": "number", "Survived": "number"},
        )
        x, t = lesson.separate(table, "Survived")
        predictions["by hand: women survive"] = [women_survive(row) for row in x.rows]
        lesson.text(
            f"Each of the {len(x)} rows is a passenger on the Titanic. The features, x, are what "
            "we know: ticket class (Pclass), Sex, and siblings or spouses aboard (SibSp). The "
            "label, t, or target, is what we want to predict: 1 for survived, 0 for died."
        )

    lesson.heading("Accuracy: the share of predictions that are right")
    learned = OneRuleClassifier().fit(x, t)
    predictions[f"learned from {learned.column}"] = learned.predict(x)
    predictions["baseline: always the majority"] = MajorityClassifier().fit(x, t).predict(x)
    scores = {rule: accuracy(t, predicted) for rule, predicted in predictions.items()}
    lesson.table(
        ["rule", "right", "of", "accuracy"],
        [[rule, count_correct(t, predictions[rule]), len(t), scores[rule]] for rule in scores],
    )
    lesson.figure(
        Bars("Three rules", "accuracy", "rule", list(scores), {"accuracy": list(scores.values())}),
        "A rule is worth only what its bar gains over the baseline's.",
    )

    lesson.heading("The learned rule")
    lesson.text(
        "Fitting, or learning, tried each column and kept the one that is right most often:"
    )
    lesson.code(learned.describe())
    lesson.text(
        "This rule was marked on the very rows that it learned from, so it could have scored well "
        "just by memorising them. Chapter 2 holds some rows back for a fair test."
    )
