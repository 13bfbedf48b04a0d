"""Chapter 1: a first test.

Learn a rule from examples, and measure it by its accuracy against a baseline.
"""

from collections.abc import Callable

import mlbook as ml
from mlbook.apps.lessons.lesson import Kinds, Lesson
from mlbook.support.cells import Label

PASSENGERS: Kinds = {"Pclass": "number", "Sex": "text", "SibSp": "number", "Survived": "number"}


def women_survive(passenger: ml.Row) -> str:
    """A rule that a person wrote, for the Titanic."""
    return "survived" if passenger["Sex"] == "female" else "died"


def twenties_like_kinoko(person: ml.Row) -> str:
    """The book's rule, for its survey of who prefers which of two chocolate snacks."""
    return "きのこ" if person["年代"] == 20 else "たけのこ"


def run(lesson: Lesson) -> None:
    if lesson.has("KvsT.csv"):  # the reader gave us the book's own file
        x, t = lesson.separate(lesson.load_book("KvsT.csv"), "派閥")
        lesson.text(f"Each of the {len(x)} rows is a person, labelled with their favourite snack.")
        compare(lesson, x, t, "20s like きのこ", twenties_like_kinoko)
        lesson.text(
            "A rule on exact heights (身長) or weights (体重) only looks up these very people. "
            "The fair rival to the hand-written rule is the one on age groups (年代)."
        )
    else:
        table = lesson.load("titanic.csv", book="KvsT.csv", kinds=PASSENGERS)
        x, t = lesson.separate(table, "Survived")
        lesson.text(f"Each of the {len(x)} rows is a passenger, who either survived or died.")
        outcomes: list[Label] = ["survived" if label == 1 else "died" for label in t]
        compare(lesson, x, outcomes, "women survive", women_survive)


def compare(
    lesson: Lesson, x: ml.Table, t: list[Label], name: str, by_hand: Callable[[ml.Row], Label]
) -> None:
    """Score three rules. `fit` learns from the examples, and `predict` answers for each row."""
    learned = ml.OneRuleClassifier().fit(x, t)
    baseline = ml.MajorityClassifier().fit(x, t)
    predictions = {
        f"by hand: {name}": [by_hand(row) for row in x.rows],
        f"learned from {learned.column}": learned.predict(x),
        "baseline: always the majority": baseline.predict(x),
    }
    scores = {rule: ml.accuracy(t, predicted) for rule, predicted in predictions.items()}

    lesson.heading("The accuracy of three rules")
    lesson.table(
        ["rule", "right", "of", "accuracy"],
        [[rule, ml.count_correct(t, predictions[rule]), len(t), scores[rule]] for rule in scores],
    )
    lesson.figure(
        lambda: ml.plot_scores(scores, "rule", "accuracy", title="Three rules"),
        "A rule is worth only what its bar gains over the baseline's.",
    )

    lesson.heading("The learned rule")
    lesson.code(learned.describe())
    lesson.text("It was the best of these, each scored on the very rows that it learned from:")
    rivals = [ml.OneRuleClassifier().fit(x.select(column), t) for column in x.names]
    lesson.table(
        ["column", "different values", "accuracy"],
        [[rival.column, len(rival.rule), ml.accuracy(t, rival.predict(x))] for rival in rivals],
    )
