"""Chapter 2: tables and preprocessing.

Real tables have blanks. This lesson counts them, splits the rows into a training side and a test
side, and fills the blanks on both sides with means taken from the training side alone.

Read in this order:
- the book's chapter 2
- tests/ch02/test_table.py
- mlbook/support/cells.py
- mlbook/table.py
- mlbook/rng.py
- tests/ch02/test_split.py
- mlbook/evaluation/split.py
- tests/ch02/test_mean_imputer.py
- mlbook/stats.py, for `mean`
- mlbook/steps/imputers.py
"""

from mlbook.apps.lessons.figures import Bars
from mlbook.apps.lessons.lesson import Lesson
from mlbook.evaluation.split import split_train_test
from mlbook.steps.imputers import MeanImputer


def run(lesson: Lesson) -> None:
    x, t = lesson.load_labelled("penguins.csv", source="the book's iris file, which has blanks")
    lesson.text("The last column is the label. The others are the features:")
    lesson.code(repr(x))

    lesson.heading("Blanks")
    blanks = x.count_missing()
    lesson.table(["column", "kind", "blanks"], [[n, x.kind(n), blanks[n]] for n in x.names])
    lesson.figure(
        Bars("Blanks per column", "blank cells", "column", x.names, {"blanks": [*blanks.values()]})
    )

    lesson.heading("Training rows and test rows")
    split = split_train_test(x, t, test_size=0.3, seed=0)
    lesson.text(
        f"After a shuffle, {len(split.x_train)} rows are for training and {len(split.x_test)} for "
        "testing. The test rows stand in for the future, so nothing may be learned from them. "
        "The seed fixes the shuffle: every run splits the same way."
    )

    lesson.heading("Filling blanks with the training means")
    imputer = MeanImputer().fit(split.x_train)
    train, test = split.x_train.count_missing(), split.x_test.count_missing()
    left = imputer.transform(x).count_missing()
    lesson.table(
        ["column", "training mean", "filled in train", "filled in test", "still blank"],
        [
            [name, mean, train[name], test[name], left[name]]
            for name, mean in imputer.values.items()
        ],
    )
    lesson.text("A text column has no mean. Chapter 8 fills one with its most frequent value.")
