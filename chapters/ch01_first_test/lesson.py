"""Chapter 1: a first test.

Machine learning is writing a program by showing it examples. This lesson sets a rule that a person
wrote beside one that was learned, and measures both by accuracy.

Read in this order:
- mlbook/algorithms/ch01_rules.py: `accuracy` scores a rule, and `most_frequent` is the baseline.
  `learn_rule` finds a rule like the hand-written one by itself, and `one_rule` keeps the best.
"""

from collections.abc import Callable

from mlbook import (
    MajorityClassifier,
    OneRuleClassifier,
    Row,
    Table,
    accuracy,
    count_correct,
    plot_scores,
)
from mlbook.apps.lessons.lesson import Kinds, Lesson
from mlbook.support.cells import Label

PASSENGERS: Kinds = {"Pclass": "number", "Sex": "text", "SibSp": "number", "Survived": "number"}


def women_survive(passenger: Row) -> int:
    """A rule that a person wrote, for the Titanic."""
    return 1 if passenger["Sex"] == "female" else 0


def twenties_like_kinoko(person: Row) -> str:
    """The book's rule, for its survey of who prefers which of two chocolate snacks."""
    return "きのこ" if person["年代"] == 20 else "たけのこ"


def run(lesson: Lesson) -> None:
    if lesson.has("KvsT.csv"):  # the reader gave us the book's own file
        compare(lesson, *load_survey(lesson), "20s like きのこ", twenties_like_kinoko)
    else:
        compare(lesson, *load_passengers(lesson), "women survive", women_survive)


def compare(
    lesson: Lesson, x: Table, t: list[Label], name: str, by_hand: Callable[[Row], Label]
) -> None:
    """Score three rules. `fit` learns from the examples, and `predict` answers for each row."""
    learned = OneRuleClassifier().fit(x, t)
    baseline = MajorityClassifier().fit(x, t)
    predictions = {
        f"by hand: {name}": [by_hand(row) for row in x.rows],
        f"learned from {learned.column}": learned.predict(x),
        "baseline: always the majority": baseline.predict(x),
    }
    scores = {rule: accuracy(t, predicted) for rule, predicted in predictions.items()}

    lesson.heading("Accuracy: the share of predictions that are right")
    lesson.text(
        "A rule that predicts the label from the features is called a model. Here are three: one "
        "that a person wrote, one that the computer learned from the rows, and a baseline, which "
        "ignores the features and always gives the commonest label."
    )
    lesson.table(
        ["rule", "right", "of", "accuracy"],
        [[rule, count_correct(t, predictions[rule]), len(t), scores[rule]] for rule in scores],
    )
    lesson.figure(
        plot_scores(scores, "rule", "accuracy", title="Three rules"),
        "A rule is worth only what its bar gains over the baseline's.",
    )

    lesson.heading("The learned rule")
    lesson.text(
        "Learning is also called fitting, or training. It made a rule from each column, and kept "
        "the one that is right most often:"
    )
    lesson.code(learned.describe())
    lesson.text(
        "This rule was scored on the very rows that it learned from, so it could have done well "
        "just by memorising them. Chapter 2 holds some rows back for a fair test."
    )


def load_passengers(lesson: Lesson) -> tuple[Table, list[Label]]:
    """The features and the labels of the Titanic's passengers."""
    table = lesson.load("titanic.csv", book="KvsT.csv", kinds=PASSENGERS)
    x, t = lesson.separate(table, "Survived")
    lesson.text(
        f"Each of the {len(x)} rows is a passenger on the Titanic. The features, x, are what "
        "we know: ticket class (Pclass), Sex, and siblings or spouses aboard (SibSp). The "
        "label, t, or target, is what we want to predict: 1 for survived, 0 for died."
    )
    return x, t


def load_survey(lesson: Lesson) -> tuple[Table, list[Label]]:
    """The same, for the book's survey."""
    x, t = lesson.separate(lesson.load_book("KvsT.csv"), "派閥")
    lesson.text(
        f"Each of the {len(x)} rows is a person. The features, x, are what we know: height "
        "(身長), weight (体重) and age group (年代). The label, t, or target, is what we want "
        "to predict: the snack that they prefer (派閥)."
    )
    return x, t
