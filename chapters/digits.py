"""The handwritten digits of chapters 20 and 21: 8 by 8 pixels, each from 0 (paper) to 16 (ink)."""

import mlbook as ml
from mlbook.apps.lessons.lesson import Lesson
from mlbook.evaluation.split import TrainTestSplit

PIXELS = [f"pixel_{row}_{column}" for row in range(8) for column in range(8)]


def load_digits(lesson: Lesson) -> TrainTestSplit:
    """The training and test rows, with every pixel divided by 16."""
    table = lesson.load("digits.csv", kinds={**dict.fromkeys(PIXELS, "number"), "digit": None})
    x, t = lesson.separate(table, "digit")
    scaled = {name: [(ink or 0) / 16 for ink in x.cells(name)] for name in PIXELS}
    return ml.split_train_test(ml.Table.from_columns(scaled), t, test_size=0.2)
