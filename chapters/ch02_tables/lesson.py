"""Chapter 2: tables and preprocessing.

Hold back rows for a fair test, and fill a table's blanks without learning from those rows.
"""

import mlbook as ml
from mlbook.apps.lessons.lesson import Lesson

from ..loading import load_labelled

SEED = 0


def run(lesson: Lesson) -> None:
    table = load_labelled(lesson, "penguins.csv", edited=SEED != 0)
    label = table.names[-1]
    lesson.text(f"The last column, {label}, is the label.")
    lesson.preview(table)

    lesson.heading("Blanks")
    blanks = table.count_missing()
    lesson.table(["column", "kind", "blanks"], [[n, table.kind(n), blanks[n]] for n in blanks])
    lesson.figure(
        lambda: ml.plot_scores(blanks, "column", "blank cells", title="Blanks"),
        "A bar counts a column's blanks, which must be filled before most models can use it.",
    )

    lesson.heading("Training rows and test rows")
    x, t = lesson.separate(table, label)
    split = ml.split_train_test(x, t, test_size=0.3, seed=SEED, edition=lesson.edition)
    train, test = split.x_train, split.x_test
    lesson.text(f"After a shuffle, {len(train)} rows are for training and {len(test)} for testing.")
    lesson.text(f"Features: {', '.join(x.names)}.")
    lesson.text("The first test rows' labels:")
    lesson.table(["test row", label], enumerate(split.t_test[:3], start=1))

    lesson.heading("Filling blanks with the training means")
    imputer = ml.MeanImputer().fit(train)
    in_train, in_test = train.count_missing(), test.count_missing()
    lesson.table(
        ["column", "training mean", "filled in train", "filled in test"],
        [[name, mean, in_train[name], in_test[name]] for name, mean in imputer.values.items()],
        digits=6,
    )
    gaps = [row.index for row in x.rows if any(row.missing(name) for name in imputer.values)][:3]
    if gaps:
        lesson.text("The first rows with a blank number, before and after:")
        lesson.preview(x.take(gaps))
        lesson.preview(imputer.transform(x.take(gaps)))
