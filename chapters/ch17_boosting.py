"""Chapter 17 (a supplement): gradient boosting.

Hundreds of small trees, each correcting the ones before it, make one of the strongest models for
tables. This lesson takes one step by hand, then boosts on a census and looks inside the result.

Read in this order:
- "Gradient Boosting Treeを使ってみる - R{gbm} (Part.2)", on highschoolstudent.hatenablog.com
- mlbook/models/boosting/model.py
- tests/ch17/test_losses.py
- mlbook/models/boosting/losses.py
- mlbook/models/boosting/training.py
- mlbook/models/boosting/ensemble.py
- tests/ch17/test_boosting.py
- mlbook/evaluation/dependence.py
- then, for how it grows trees quickly: mlbook/models/boosting/growing.py,
  mlbook/models/boosting/bins.py, mlbook/models/boosting/histograms.py,
  mlbook/models/boosting/search.py, mlbook/models/boosting/masks.py, tests/ch17/test_grower.py
"""

from math import fsum

from mlbook.apps.lessons.figures import Lines
from mlbook.apps.lessons.lesson import Lesson
from mlbook.evaluation.dependence import partial_dependence
from mlbook.models.boosting.losses import log_odds
from mlbook.models.boosting.model import GradientBoostingClassifier
from mlbook.models.trees.nodes import Leaf, Node
from mlbook.pipeline import Pipeline
from mlbook.stats import mean
from mlbook.support.display import show

from .census import Boosted, Census, load_census, loss_curves
from .sections import ranked_bars


def run(lesson: Lesson) -> None:
    census = load_census(lesson)

    lesson.heading("One step by hand")
    step_by_hand(lesson, census)

    lesson.heading("Many steps")
    fitted = Pipeline([], census.booster()).fit(*census.known())
    show_losses(lesson, fitted)

    lesson.heading("Relative influence")
    lesson.text(
        "Each column's share of all the error that the trees' questions removed, out of 100."
    )
    lesson.table(["column", "influence"], fitted.model.influence.items(), digits=1)
    lesson.figure(ranked_bars("Relative influence", "influence", fitted.model.influence))

    lesson.heading("Partial dependence")
    show_dependence(lesson, census, fitted)

    lesson.heading("AUC at the best count")
    aucs = census.aucs(lesson.save_and_load(fitted, "income"))
    lesson.table(
        ["", "train", "validation", "test"], [["the loaded model", *aucs], ["guessing", *[0.5] * 3]]
    )


def step_by_hand(lesson: Lesson, census: Census) -> None:
    x, t = census.part(census.train)
    stump = GradientBoostingClassifier(n_estimators=1, max_leaf_nodes=2, learning_rate=1).fit(x, t)
    root, *leaves = stump.rounds[0][0].nodes
    if not isinstance(root, Node) or len(stump.classes) != 2:
        lesson.text("These rows do not have two classes and a question that helps to part them.")
        return
    y = [float(label == stump.classes[1]) for label in t]
    p = mean(y)
    lesson.text(
        "Every row starts with the same score. Its residual is how far off that leaves it. A tree "
        "finds the question that best parts the residuals, and each side's score takes a step."
    )
    lesson.code(
        f"p        = the share of rows that are {show(stump.classes[1])} = {p:.4f}\n"
        f"score    = log(p / (1 - p)) = {log_odds(p):.4f}\n"
        "residual = 1 - p for a row of that class, and 0 - p for any other\n"
        "step     = summed residual / (rows * p * (1 - p))"
    )
    answers = [root.split.goes_left(cell) for cell in x.cells(root.split.column)]
    rows = []
    for left, leaf in zip((True, False), leaves, strict=True):
        assert isinstance(leaf, Leaf)
        residuals = [label - p for label, answer in zip(y, answers, strict=True) if answer == left]
        step = fsum(residuals) / (len(residuals) * p * (1 - p))
        rows.append([root.split.text(left), len(residuals), fsum(residuals), step, leaf.value])
    lesson.table(["side", "rows", "summed residual", "by hand", "the model's"], rows)
    lesson.text("Boosting takes only a share of that step, the learning rate, and then repeats.")


def show_losses(lesson: Lesson, fitted: Boosted) -> None:
    model = fitted.model
    total = len(model.rounds)
    counts = sorted({1, total // 10, total // 5, total // 2, model.best_count, total})
    lesson.table(
        ["trees", "training loss", "validation loss"],
        [[n, model.train_losses[n - 1], model.validation_losses[n - 1]] for n in counts],
    )
    lesson.text(
        f"The validation loss is lowest at {model.best_count} trees. That is the best count, and "
        "predictions use that many. Any later trees help only the rows that they learned from."
    )
    lesson.figure(loss_curves("Loss by the number of trees", model))


def show_dependence(lesson: Lesson, census: Census, fitted: Boosted) -> None:
    lesson.text(
        "Give everyone in a sample the same age, change nothing else, and average the chances:"
    )
    by_age = partial_dependence(fitted, census.sample(), "age", range(20, 81, 5))
    lesson.table(["age", f"chance of {fitted.classes[-1]}"], list(zip(*by_age, strict=True))[::2])
    title = "Partial dependence on age"
    lesson.figure(Lines(title, "age", f"mean chance of {fitted.classes[-1]}", {"age": by_age}))
