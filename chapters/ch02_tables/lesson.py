"""Chapter 2: tables and preprocessing.

Real tables have blanks. This lesson counts them, splits the rows into a training side and a test
side, and fills the blanks on both sides with means taken from the training side alone.

Read in this order:
- mlbook/table.py: `Row` and `Table`. What the book has comes first, and a comment marks its end.
- mlbook/algorithms/ch02_preprocessing.py: `mean_of_known` and `fill_blanks` impute, and `holdout`
  keeps the last of the `shuffled` rows for the test.
"""

from mlbook import MeanImputer, split_train_test
from mlbook.apps.lessons.lesson import Lesson
from mlbook.figures.kinds import Bars

from ..loading import load_labelled


def run(lesson: Lesson) -> None:
    table = load_labelled(lesson, "penguins.csv")
    label = table.names[-1]
    lesson.text(
        f"The last column, {label}, is the label: what we want to predict. The others are the "
        "features, which we predict it from."
    )
    lesson.preview(table)

    lesson.heading("Blanks")
    blanks = table.count_missing()
    lesson.table(["column", "kind", "blanks"], [[n, table.kind(n), blanks[n]] for n in blanks])
    lesson.figure(
        Bars("Blanks", "blank cells", "column", list(blanks), {"blanks": list(blanks.values())}),
        "A bar counts a column's blanks, which must be filled before most models can use it.",
    )

    lesson.heading("Training rows and test rows")
    x, t = lesson.separate(table, label)
    split = split_train_test(x, t, test_size=0.3, seed=0, edition=lesson.edition)
    lesson.text(
        f"After a shuffle, {len(split.x_train)} rows are for training and {len(split.x_test)} for "
        "testing. A model will learn from the training rows. The test rows stand in for the "
        "future, so nothing may be learned from them, not even a mean. The seed is the number "
        "that the shuffle starts from: with the same seed, every run splits the same way."
    )
    lesson.text(f"Features: {', '.join(x.names)}.")
    lesson.text("Each label stays with its row in the shuffle. These are the first test rows':")
    lesson.table(["test row", label], enumerate(split.t_test[:3], start=1))

    lesson.heading("Filling blanks with the training means")
    lesson.text(
        "Filling blanks is called imputing. An imputer learns each column's mean from the training "
        "rows, and puts it in the blanks of both sides. The last two columns count those blanks."
    )
    imputer = MeanImputer().fit(split.x_train)
    train, test = split.x_train.count_missing(), split.x_test.count_missing()
    lesson.table(
        ["column", "training mean", "filled in train", "filled in test"],
        [[name, mean, train[name], test[name]] for name, mean in imputer.values.items()],
        digits=6,
    )
    gaps = [row.index for row in x.rows if any(row.missing(name) for name in imputer.values)][:3]
    if gaps:
        lesson.text("The first rows with a blank number, before and after:")
        lesson.preview(x.take(gaps))
        lesson.preview(imputer.transform(x.take(gaps)))
    lesson.text("A text column has no mean. Chapter 8 fills one with its most frequent value.")
