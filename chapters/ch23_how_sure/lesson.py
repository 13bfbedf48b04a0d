"""Chapter 23: how sure is a score?

A score comes from one sample of rows, and so does the model. This lesson measures how much each
would change with another sample. It then asks whom a model fails, whether its probabilities can be
believed, which columns it really needs, and how far a tree should be cut back.

Read in this order:
- mlbook/algorithms/ch23_bootstrap.py: `resample`, `bootstrap_scores` and `percentile_interval`.
- mlbook/algorithms/ch23_learning_curve.py: `scores_at`, which is one point of the curve.
- mlbook/algorithms/ch23_calibration.py: `calibration_bins` sets chances beside what happened.
- mlbook/algorithms/ch23_permutation.py: what the loss gains when one column is shuffled.
- mlbook/algorithms/ch23_pruning.py: `weakest_links` lists the branches in the order that they go.
- mlbook/algorithms/ch23_entropy.py: the other usual impurity.
"""

from typing import Any

from mlbook import (
    DecisionTreeClassifier,
    DecisionTreeRegressor,
    Dummy,
    GroupMedian,
    LinearRegression,
    MeanImputer,
    MostFrequent,
    Pipeline,
    Random,
    RandomForestClassifier,
    Table,
    accuracy,
    bootstrap_interval,
    calibration_curve,
    cost_complexity_path,
    deviation,
    entropy,
    gini,
    k_fold,
    learning_curve,
    mean,
    permutation_importance,
    plot_calibration_curve,
    plot_fit,
    plot_intervals,
    plot_learning_curve,
    plot_scores,
    root_mean_squared_error,
    split_train_test,
)
from mlbook.algorithms.ch02_preprocessing import shuffled
from mlbook.apps.lessons.lesson import Lesson
from mlbook.evaluation.split import TrainTestSplit, take_fold
from mlbook.figures.kinds import Intervals, Panels

CARS = ["weight", "horsepower", "year", "mpg"]
PASSENGERS = ["Pclass", "Sex", "Age", "SibSp", "Parch", "Fare", "Embarked", "Survived"]
STEPS: list[Any] = [GroupMedian("Age", by=["Pclass", "Sex"]), MostFrequent("Embarked"), Dummy()]
ALPHAS = [0.002, 0.004, 0.008, 0.016, 0.032]
INTERVAL = ["low", "value", "high"]


def run(lesson: Lesson) -> None:
    cars = lesson.load("cars.csv", kinds=dict.fromkeys(CARS, "number"))
    x, mpg = lesson.separate(cars, "mpg")
    passengers = lesson.load_bundled("titanic.csv", kinds=dict.fromkeys(PASSENGERS))
    split = split_train_test(*lesson.separate(passengers, "Survived"), test_size=0.2)

    by_hand(lesson)
    bias_and_variance(lesson, split_train_test(x.select("weight"), mpg, test_size=0.2))
    learning_curves(lesson, x, mpg)

    trees = {
        "depth 5": DecisionTreeClassifier(max_depth=5),
        "balanced": DecisionTreeClassifier(max_depth=5, class_weight="balanced"),
        "unlimited": DecisionTreeClassifier(),
    }
    fits = {name: Pipeline(STEPS, trees[name]).fit(split.x_train, split.t_train) for name in trees}
    predicted = {name: fitted.predict(split.x_test) for name, fitted in fits.items()}
    two_scores(lesson, split.t_test, predicted["depth 5"], predicted["balanced"])
    recall_by_group(lesson, split, predicted["balanced"])
    calibration(lesson, split, {name: fits[name] for name in ["depth 5", "unlimited"]})

    prepare = fits["unlimited"].transform
    numeric = split._replace(x_train=prepare(split.x_train), x_test=prepare(split.x_test))
    importances(lesson, numeric)
    pruning(lesson, split, numeric)


def by_hand(lesson: Lesson) -> None:
    right, rng = [1, 1, 1, 1, 1, 1, 1, 1, 0, 0], Random(0)
    lesson.heading("The bootstrap, by hand")
    lesson.text(
        "A model gets rows 0 to 7 right and rows 8 and 9 wrong, for an accuracy of 0.8. Ten other "
        "rows would have given another figure. To imitate them, draw ten of our own with "
        "replacement, so that some come twice and some not at all, and score that resample."
    )
    draws = [sorted(rng.choices(range(len(right)), k=len(right))) for _ in range(4)]
    rows = [[" ".join(map(str, draw)), mean([right[row] for row in draw])] for draw in draws]
    lesson.table(["rows drawn", "accuracy"], rows, digits=1)
    low, _, high = bootstrap_interval(mean, right)
    lesson.text(
        f"Of 1,000 resamples, the middle 95% score from {low:.1f} to {high:.1f}. That range is a "
        "confidence interval, and this way to find one is the bootstrap. To halve an interval's "
        "width takes about four times the rows."
    )


def bias_and_variance(lesson: Lesson, split: TrainTestSplit) -> None:
    size = len(split.x_train) // 8 + 1  # small samples overlap little, as fresh ones would
    lesson.heading("Bias and variance")
    lesson.text(
        "The model is a matter of luck too. We fit trees that predict a car's mpg from its "
        f"weight on 20 samples of {size} training rows each. Their mean squared error on the test "
        "rows has two parts. The variance is how much the trees disagree with each other. The "
        "rest is the error of their average. Some of that is bias, a miss that the trees all "
        "share, and some is noise, which no model of weight alone can predict. Too little depth "
        "brings bias, and too much brings variance. A tree of depth 0 asks nothing, and predicts "
        "the mean."
    )
    rng = Random(0)
    draws = [shuffled(range(len(split.x_train)), rng)[:size] for _ in range(20)]
    samples = [(split.x_train.take(draw), [split.t_train[i] for i in draw]) for draw in draws]
    fits, rows = {}, []
    for name, depth in {"depth 0": 0, "depth 2": 2, "unlimited": None}.items():
        pipeline = Pipeline([MeanImputer()], DecisionTreeRegressor(max_depth=depth))
        fits[name] = [pipeline.fit(x, t) for x, t in samples]
        by_car = list(zip(*(fitted.predict(split.x_test) for fitted in fits[name]), strict=True))
        variance = mean([deviation(predictions) ** 2 for predictions in by_car])
        rest = root_mean_squared_error(split.t_test, list(map(mean, by_car))) ** 2
        rows.append([name, rest, variance, rest + variance])
    lesson.table(["tree", "bias and noise", "variance", "error"], rows, digits=1)
    lesson.figure(
        lambda: Panels(
            "Twenty fits each",
            [plot_fit(fits[n], split.x_train, split.t_train, "mpg", n) for n in fits],
        ),
        "Each faint line is one sample's tree: a wide spread is variance, and an average too "
        "stiff to follow the trend is bias.",
    )


def learning_curves(lesson: Lesson, x: Table, mpg: list[float]) -> None:
    lesson.heading("Would more rows help?")
    lesson.text(
        "A learning curve cross-validates on more and more training rows. Here is the RMSE of "
        "mpg from weight, horsepower and year, for a linear regression (line) and a tree with no "
        "limit on its depth. Once the training and test errors have met, what is left is bias or "
        "noise, which more rows cannot cure. A gap between them is variance, and more rows "
        "narrow it."
    )
    models: dict[str, Any] = {"line": LinearRegression(), "tree": DecisionTreeRegressor()}
    shares = [0.05, 0.1, 0.25, 0.5, 1.0]
    curves = {
        name: learning_curve(
            Pipeline([MeanImputer()], model), x, mpg, root_mean_squared_error, shares
        )
        for name, model in models.items()
    }
    line, tree = curves.values()
    scores = [line.train_scores, line.test_scores, tree.train_scores, tree.test_scores]
    rows = zip(line.sizes, *(map(mean, column) for column in scores), strict=True)
    lesson.table(["rows", "line, train", "line, test", "tree, train", "tree, test"], rows, digits=2)
    top = max(max(map(max, column)) for column in scores)
    panels = [plot_learning_curve(curves[n], "RMSE", n).zoom(y=(-top / 20, top)) for n in curves]
    lesson.figure(
        Panels("Learning curves", panels),
        "Lower is better, each band spans the five folds, and the gap between the curves is what "
        "more rows could close.",
    )


def two_scores(lesson: Lesson, actual: list[int], plain: list[int], balanced: list[int]) -> None:
    def difference(actual: list[int], first: list[int], second: list[int]) -> float:
        return accuracy(actual, first) - accuracy(actual, second)

    lesson.heading("Do chapter 8's two scores differ?")
    lesson.text(
        "Its trees of depth 5 predict who survived the Titanic, without class weights and with "
        "them. Each value lies between the low and high ends of its 95% interval."
    )
    intervals = {
        "unweighted": bootstrap_interval(accuracy, actual, plain),
        "balanced": bootstrap_interval(accuracy, actual, balanced),
    }
    gap = bootstrap_interval(difference, actual, plain, balanced)
    rows = [[name, *interval] for name, interval in intervals.items()]
    lesson.table(["test accuracy", *INTERVAL], [*rows, ["difference", *gap]], digits=3)
    lesson.text(
        f"Both trees were tested on the same {len(actual)} passengers, so we resample the "
        "difference itself, which is a sharper test than asking whether two intervals overlap. "
        + (
            "Its interval includes 0: these rows cannot say which tree is more accurate."
            if gap.low <= 0 <= gap.high
            else "Its interval leaves out 0, so the luck of the test rows hardly explains it."
        )
    )
    lesson.figure(
        plot_intervals(intervals, "test accuracy", "Two accuracies, with 95% intervals"),
        "The gap between the two dots is small beside the bars, which show the luck of the rows.",
    )


def recall_by_group(lesson: Lesson, split: TrainTestSplit, predicted: list[int]) -> None:
    lesson.heading("Whom does the model fail?")
    survivors = [row for row in split.x_test.rows if split.t_test[row.index] == 1]
    groups = {"everyone": survivors}
    groups |= {sex: [row for row in survivors if row["Sex"] == sex] for sex in ["female", "male"]}
    groups |= {f"Pclass {k}": [row for row in survivors if row["Pclass"] == k] for k in [1, 2, 3]}
    # Among survivors, the mean of the predictions, which are 0 or 1, is the recall.
    recalls = {
        name: bootstrap_interval(mean, [predicted[row.index] for row in rows])
        for name, rows in groups.items()
    }
    lesson.text(
        "One score can hide very different treatment. This is the balanced tree's recall, the "
        "share of survivors that it finds, for each group. A small group has a wide interval."
    )
    rows = [[name, len(groups[name]), *recalls[name]] for name in groups]
    lesson.table(["recall", "survivors", *INTERVAL], rows, digits=2)
    lesson.figure(
        Intervals("Recall by group", "recall", recalls, (recalls["everyone"].value, "overall")),
        "A group whose whole bar lies left of the line is served worse than luck would explain.",
    )
    low, _, high = bootstrap_interval(mean, [1] * 5)
    lesson.text(
        "With very few rows the bootstrap fails, for it can draw only what it has seen. Five found "
        f"out of five gives the interval {low:.2f} to {high:.2f}. Yet a model with a true recall "
        f"of 0.7 would find all five {0.7**5:.0%} of the time."
    )


def calibration(lesson: Lesson, split: TrainTestSplit, fits: dict[str, Any]) -> None:
    lesson.heading("Can the probabilities be believed?")
    lesson.text(
        "Of the passengers given a chance of about 0.8, about 80% should survive. We put the test "
        "rows in five bins by their predicted chance. A tree that has memorised its rows says 0 or "
        "1, and is surer than it should be. A bin of only a few rows says little either way."
    )
    curves = {
        name: calibration_curve(split.t_test, fitted.predict_proba(split.x_test), n_bins=5)
        for name, fitted in fits.items()
    }
    rows = [[name, *each] for name, curve in curves.items() for each in zip(*curve, strict=True)]
    lesson.table(["tree", "mean chance", "survived", "rows"], rows, digits=2)
    lesson.figure(
        plot_calibration_curve(curves),
        "Points on the diagonal are honest chances; below it the model promised too much.",
    )


def importances(lesson: Lesson, split: TrainTestSplit) -> None:
    rng = Random(0)
    train, test = (
        x.with_columns({"noise": [rng.random() for _ in range(len(x))]})
        for x in (split.x_train, split.x_test)
    )
    noisy = split._replace(x_train=train, x_test=test)
    train, test = (x.with_columns({"copy": x.column("Sex_male")}) for x in (train, test))
    copied = split._replace(x_train=train, x_test=test)
    (by_impurity, by_shuffling), (_, shared) = lesson.map(forest_importances, [noisy, copied])
    names = sorted(by_impurity, key=by_impurity.__getitem__, reverse=True)
    lesson.heading("Which columns matter?")
    lesson.text(
        "We add a column of random numbers, named noise, and fit a forest. Its own importances "
        "count the impurity that each column removed from the training rows, and a column of "
        f"many values can always remove some: noise comes number {names.index('noise') + 1} of "
        f"{len(names)}. Permutation importance is the test accuracy that is lost when a column is "
        "shuffled. A useless column's lands by chance on either side of 0."
    )
    measures = {"impurity": by_impurity, "permutation": by_shuffling}
    rows = [[name, *(values[name] for values in measures.values())] for name in names]
    lesson.table(["column", *measures], rows, digits=3)
    bars = [
        plot_scores({name: values[name] for name in names}, "column", "importance", title=measure)
        for measure, values in measures.items()
    ]
    lesson.figure(
        Panels("Two kinds of importance", bars),
        "Compare the two bars for noise, a column that cannot really tell anything.",
    )

    lesson.text(
        "Shuffling has a blind spot too: columns that say the same thing cover for each other. "
        "With a copy of Sex_male beside it, its importance goes from "
        f"{by_shuffling['Sex_male']:.3f} to {shared['Sex_male']:.3f}, and the copy's is "
        f"{shared['copy']:.3f}."
    )


def forest_importances(split: TrainTestSplit) -> tuple[dict[str, float], dict[str, float]]:
    """A forest's own importances, and those that shuffling its test rows' columns gives."""
    fitted = RandomForestClassifier(n_estimators=30).fit(split.x_train, split.t_train)
    return fitted.importances, permutation_importance(fitted, split.x_test, split.t_test, accuracy)


def pruned_accuracies(tree: DecisionTreeClassifier, split: TrainTestSplit) -> list[float]:
    """One fold's accuracy at each alpha. The tree is grown once, and pruned for each."""
    fitted = Pipeline(STEPS, tree).fit(split.x_train, split.t_train)
    x = fitted.transform(split.x_test)
    return [accuracy(split.t_test, fitted.model.pruned(alpha).predict(x)) for alpha in ALPHAS]


def pruning(lesson: Lesson, split: TrainTestSplit, numeric: TrainTestSplit) -> None:
    lesson.heading("Entropy, and pruning a tree")
    lesson.text(
        "Entropy is another impurity that a tree can lower: the sum of share * log2(1 / share) "
        "over the classes. Like Gini's it is 0 for a pure group and highest for an even mix, so "
        "the two seldom choose very different trees."
    )
    rows: list[list[Any]] = [[g, gini(list(g)), entropy(list(g))] for g in ["aaaa", "aaab", "aabb"]]
    lesson.table(["labels", "Gini", "entropy"], rows, digits=3)

    x, t = numeric.x_train, numeric.t_train
    tree = DecisionTreeClassifier(criterion="entropy")
    path, whole = cost_complexity_path(tree, x, t), tree.fit(x, t)
    lesson.text(
        "Pruning cuts a grown tree back, to lower its variance. It charges a price, alpha, for "
        "each leaf, and cuts off any branch that removes less impurity than its extra leaves "
        f"cost. The entropy tree has {len(whole.tree.leaves)} leaves, and at an alpha of "
        f"{path.ccp_alphas[-1]:.3f} only one is left. We choose alpha by the accuracy of "
        "cross-validation on the training rows."
    )
    folds = [take_fold(split.x_train, t, fold) for fold in k_fold(len(t), k=5)]
    by_alpha = zip(*(pruned_accuracies(tree, fold) for fold in folds), strict=True)
    validated = dict(zip(ALPHAS, map(mean, by_alpha), strict=True))
    pruned = {alpha: whole.pruned(alpha) for alpha in ALPHAS}
    trained = {alpha: accuracy(t, fitted.predict(x)) for alpha, fitted in pruned.items()}
    rows = [[a, len(pruned[a].tree.leaves), trained[a], validated[a]] for a in ALPHAS]
    lesson.table(["alpha", "leaves", "train", "validation"], rows, digits=3)
    best = max(ALPHAS, key=validated.__getitem__)
    curves = {"train": trained, "validation": validated}
    lesson.figure(
        plot_scores(curves, "alpha", "accuracy", chosen=best, log=True, title="Pruning"),
        "The tree shrinks from left to right, and the best alpha is where validation peaks.",
    )

    chosen = Pipeline(STEPS, DecisionTreeClassifier(criterion="entropy", ccp_alpha=best))
    loaded = lesson.save_and_load(chosen.fit(split.x_train, t), "survived_pruned")
    low, value, high = bootstrap_interval(accuracy, split.t_test, loaded.predict(split.x_test))
    lesson.text(
        f"With alpha {best}, the loaded pipeline's test accuracy is {value:.3f}, with a 95% "
        f"interval of {low:.3f} to {high:.3f}. Unpruned, it was "
        f"{accuracy(split.t_test, whole.predict(numeric.x_test)):.3f}."
    )
