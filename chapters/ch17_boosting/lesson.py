"""Chapter 17 (a supplement): gradient boosting.

Hundreds of small trees, each correcting the ones before it, make one of the strongest models for
tables. This lesson takes one step by hand, then boosts on a census and looks inside the result. It
follows "Gradient Boosting Treeを使ってみる - R{gbm} (Part.2)", on highschoolstudent.hatenablog.com.

Read in this order:
- mlbook/algorithms/ch17_boosting.py: `boost` is the whole loop: residuals, tree, add. A `Loss` says
  where the scores start, what they predict, and how far a leaf should step.
- mlbook/algorithms/ch17_using.py: how a new row gets its score, the best count, and `averages_at`,
  which shows what any model makes of one column.
- mlbook/algorithms/ch17_bins.py: further reading, sorting each column into a few dozen bins.
- mlbook/algorithms/ch17_splits.py: further reading, questions about blanks and categories.
- mlbook/algorithms/ch17_histogram_tree.py: further reading, the tree that this lesson boosts.
- mlbook/algorithms/ch17_class_losses.py: further reading, weights and more than two classes.
"""

from math import fsum, log

from mlbook import (
    FittedGradientBoostingClassifier,
    GradientBoostingClassifier,
    Leaf,
    Node,
    Pipeline,
    mean,
    partial_dependence,
    plot_importances,
    plot_losses,
    plot_partial_dependence,
)
from mlbook.apps.lessons.lesson import Lesson
from mlbook.support.display import counted, show
from mlbook.words.trees import answer

from ..census import Census, articles_model, load_census


def run(lesson: Lesson) -> None:
    census = load_census(lesson)
    model = articles_model(lesson, census)

    lesson.heading("One step by hand")
    step_by_hand(lesson, census)

    lesson.heading("Many steps")
    lesson.text(
        f"Now {counted(model.n_estimators, 'tree')} of up to {model.max_leaf_nodes} leaves, at a "
        f"learning rate of {model.learning_rate}. Each learns from a random half of the training "
        "rows. The loss is the mean of -log(the chance given to a row's true class)."
    )
    fitted = Pipeline([], model).fit(*census.known())
    show_losses(lesson, fitted.model)

    lesson.heading("Relative influence")
    influence = fitted.model.influence
    lesson.text(
        "A question's gain is the squared error that it removed from the residuals. A column's "
        "influence is its share of all the gain, out of 100."
    )
    lesson.table(["column", "influence"], influence.items(), digits=1)
    lesson.text(
        "A column with many categories, such as native.country, can gain by luck, because a tree "
        "may group them in any way. The article lets that happen, and so do we, by the setting "
        "category_margin=0. By default, such a question must gain more than luck would. Chapter "
        "18 has the article's own cure."
    )
    lesson.figure(
        plot_importances(influence, "influence", "Relative influence"),
        "The longer a column's bar, the more the trees gained by asking about it.",
    )

    lesson.heading("Partial dependence")
    lesson.text(
        "What does the model make of age? Give everyone in a sample the same age, change nothing "
        "else, and average the predictions:"
    )
    by_age = partial_dependence(fitted, census.sample(), "age", range(20, 81, 5))
    chance = f"mean chance of {show(fitted.classes[-1])}"
    lesson.table(["age", chance], list(zip(*by_age, strict=True))[::2])
    lesson.figure(
        plot_partial_dependence(by_age, "age", chance),
        "Where the curve rises, the model takes being older, all else equal, as a sign of a high "
        "income.",
    )

    lesson.heading("AUC at the best count")
    aucs = census.aucs(lesson.save_and_load(fitted, "income"))
    lesson.text("The AUC is the chance that a high earner gets a higher score than a low earner.")
    lesson.table(
        ["", "train", "validation", "test"], [["the loaded model", *aucs], ["guessing", *[0.5] * 3]]
    )


def step_by_hand(lesson: Lesson, census: Census) -> None:
    x, t = census.part(census.train)
    stump = GradientBoostingClassifier(n_estimators=1, max_leaf_nodes=2, learning_rate=1).fit(x, t)
    root, *leaves = stump.rounds[0][0].nodes
    if not isinstance(root, Node):
        lesson.text("No question helps to part the classes in these rows.")
        return
    y = [float(label == stump.classes[1]) for label in t]
    p = mean(y)
    lesson.text(
        "A score is a number that stands for a probability, p: 0 is an even chance, and higher "
        "is likelier. Every row starts with the same one. A row's residual is how far off that "
        "leaves it. A tree finds the question that best parts the high residuals from the low, "
        "and each side's score takes a step."
    )
    lesson.code(
        f"p = the share of rows that are {show(stump.classes[1])} = {p:.4f}\n"
        f"score = log(p / (1 - p)) = {log(p / (1 - p)):.4f}\n"
        "residual = 1 - p for a row of that class, and 0 - p for any other\n"
        "Hessian = p * (1 - p), how quickly a residual shrinks as the score rises\n"
        "step = a side's summed residual / its summed Hessian"
    )
    answers = [root.split.goes_left(row.as_dict()) for row in x.select(root.split.column).rows]
    rows = []
    for left, leaf in zip((True, False), leaves, strict=True):
        assert isinstance(leaf, Leaf)
        residuals = [label - p for label, answer in zip(y, answers, strict=True) if answer == left]
        step = fsum(residuals) / (len(residuals) * p * (1 - p))
        rows.append([answer(root.split, left), len(residuals), fsum(residuals), step, leaf.value])
    lesson.table(["side", "rows", "summed residual", "step by hand", "the model's"], rows)
    lesson.text("Boosting takes only a share of that step, the learning rate, and then repeats.")


def show_losses(lesson: Lesson, model: FittedGradientBoostingClassifier) -> None:
    total = len(model.rounds)
    counts = sorted({1, total // 10, total // 5, total // 2, model.best_count, total} - {0})
    lesson.table(
        ["trees", "training loss", "validation loss"],
        [[n, model.train_losses[n - 1], model.validation_losses[n - 1]] for n in counts],
    )
    lesson.text(
        f"The validation loss is lowest at {counted(model.best_count, 'tree')}. That is the best "
        "count, and predictions use that many. Any later trees help only the training rows."
    )
    lesson.figure(
        plot_losses(model, "Loss by the number of trees"),
        "In this close-up, the best count is marked where the validation curve is lowest; a "
        "training curve that falls on past it is overfitting.",
    )
