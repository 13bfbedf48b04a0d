"""Chapter 23: how sure is a score?

Put an interval round a score, and find out whether one model is really better than another.
"""

from typing import Any

import mlbook as ml
from mlbook.apps.lessons.lesson import Lesson
from mlbook.evaluation.bootstrap import Interval
from mlbook.evaluation.split import TrainTestSplit
from mlbook.figures.kinds import Intervals

from ..sections import prepared

CARS = ["weight", "horsepower", "year", "mpg"]
PASSENGERS = ["Pclass", "Sex", "Age", "SibSp", "Parch", "Fare", "Embarked", "Survived"]
STEPS: list[Any] = [
    ml.GroupMedian("Age", by=["Pclass", "Sex"]),
    ml.MostFrequent("Embarked"),
    ml.Dummy(),
]
ALPHAS = [0.002, 0.004, 0.008, 0.016, 0.032]
SHARES = [0.05, 0.1, 0.25, 0.5, 1.0]  # of the training rows, for a learning curve
INTERVAL = ["low", "value", "high"]


def run(lesson: Lesson) -> None:
    cars = lesson.load("cars.csv", kinds=dict.fromkeys(CARS, "number"))
    x, mpg = lesson.separate(cars, "mpg")
    passengers = lesson.load_bundled("titanic.csv", kinds=dict.fromkeys(PASSENGERS))
    split = ml.split_train_test(*lesson.separate(passengers, "Survived"), test_size=0.2)

    trees = {
        "depth 5": ml.DecisionTreeClassifier(max_depth=5),
        "balanced": ml.DecisionTreeClassifier(max_depth=5, class_weight="balanced"),
        "unlimited": ml.DecisionTreeClassifier(),
    }
    fits = {n: ml.Pipeline(STEPS, trees[n]).fit(split.x_train, split.t_train) for n in trees}
    plain, balanced = (fits[name].predict(split.x_test) for name in ["depth 5", "balanced"])
    two_scores(lesson, split.t_test, plain, balanced)
    recall_by_group(lesson, split, balanced)

    numeric = prepared(fits["unlimited"], split)
    pruning(lesson, split, numeric)
    learning_curves(lesson, x, mpg)
    calibration(lesson, split, {name: fits[name] for name in ["depth 5", "unlimited"]})
    importances(lesson, numeric)


def difference(actual: list[int], first: list[int], second: list[int]) -> float:
    return ml.accuracy(actual, first) - ml.accuracy(actual, second)


def verdict(gap: Interval) -> str:
    if gap.low <= 0 <= gap.high:
        return "Its interval includes 0: these rows cannot say which tree is more accurate."
    if gap.low == gap.high:
        return "Its interval is a single point, which allows nothing for luck."
    return "Its interval leaves out 0, so the luck of the test rows hardly explains it."


def two_scores(lesson: Lesson, actual: list[int], plain: list[int], balanced: list[int]) -> None:
    lesson.heading("Is one of chapter 8's trees really better?")
    intervals = {
        "unweighted": ml.bootstrap_interval(ml.accuracy, actual, plain),
        "balanced": ml.bootstrap_interval(ml.accuracy, actual, balanced),
    }
    gap = ml.bootstrap_interval(difference, actual, plain, balanced)
    rows = [[name, *interval] for name, interval in intervals.items()]
    lesson.table(["test accuracy", *INTERVAL], [*rows, ["difference", *gap]], digits=3)
    lesson.text(f"The difference is taken on the same {len(actual)} passengers. {verdict(gap)}")
    equal = 0, "equal"
    panels = [
        ml.plot_intervals(intervals, "test accuracy", "Each alone"),
        Intervals("Their difference", "unweighted − balanced", "", {"difference": gap}, equal),
    ]
    lesson.figure(
        lambda: ml.plot_side_by_side(panels, "Two accuracies, with 95% intervals"),
        "Judge by the difference: if its bar crosses the line at 0, either tree may be the better.",
    )


def recall_by_group(lesson: Lesson, split: TrainTestSplit, predicted: list[int]) -> None:
    lesson.heading("Is it really worse for some passengers?")
    survivors = [row for row in split.x_test.rows if split.t_test[row.index] == 1]
    groups = {"everyone": survivors}
    groups |= {sex: [row for row in survivors if row["Sex"] == sex] for sex in ["female", "male"]}
    groups |= {f"Pclass {k}": [row for row in survivors if row["Pclass"] == k] for k in [1, 2, 3]}
    # Among survivors, the mean of the predictions, which are 0 or 1, is the recall.
    recalls = {
        name: ml.bootstrap_interval(ml.mean, [predicted[row.index] for row in rows])
        for name, rows in groups.items()
    }
    lesson.text("The share of each group's survivors that the balanced tree finds:")
    rows = [[name, len(groups[name]), *recalls[name]] for name in groups]
    lesson.table(["recall", "survivors", *INTERVAL], rows, digits=2)
    overall = recalls["everyone"].value, "overall"
    lesson.figure(
        lambda: Intervals("Recall by group", "recall", "", recalls, overall),
        "A group whose whole bar lies left of the line is served worse than luck would explain.",
    )


def pruned_accuracies(tree: ml.DecisionTreeClassifier, split: TrainTestSplit) -> list[float]:
    """One fold's accuracy at each alpha. The tree is grown once, and pruned for each."""
    fitted = ml.Pipeline(STEPS, tree).fit(split.x_train, split.t_train)
    x = fitted.transform(split.x_test)
    return [ml.accuracy(split.t_test, fitted.model.pruned(alpha).predict(x)) for alpha in ALPHAS]


def pruning(lesson: Lesson, split: TrainTestSplit, numeric: TrainTestSplit) -> None:
    lesson.heading("Aside: is a pruned tree better?")
    tree, x, t = ml.DecisionTreeClassifier(criterion="entropy"), numeric.x_train, numeric.t_train
    whole = tree.fit(x, t)
    lesson.text(f"Grown by entropy, the tree has {len(whole.tree.leaves)} leaves before pruning.")
    folds = [ml.take_fold(split.x_train, t, fold) for fold in ml.k_fold(len(t), k=5)]
    by_alpha = zip(*(pruned_accuracies(tree, fold) for fold in folds), strict=True)
    validated = dict(zip(ALPHAS, map(ml.mean, by_alpha), strict=True))
    pruned = {alpha: whole.pruned(alpha) for alpha in ALPHAS}
    trained = {alpha: ml.accuracy(t, fitted.predict(x)) for alpha, fitted in pruned.items()}
    rows = [[a, len(pruned[a].tree.leaves), trained[a], validated[a]] for a in ALPHAS]
    lesson.table(["alpha", "leaves", "train", "validation"], rows, digits=3)
    best = max(ALPHAS, key=validated.__getitem__)
    curves = {"train": trained, "validation": validated}
    lesson.figure(
        lambda: ml.plot_scores(curves, "alpha", "accuracy", chosen=best, log=True, title="Pruning"),
        "The tree shrinks from left to right, and the best alpha is where validation peaks.",
    )

    chosen = ml.Pipeline(STEPS, ml.DecisionTreeClassifier(criterion="entropy", ccp_alpha=best))
    loaded = lesson.save_and_load(chosen.fit(split.x_train, t), "survived_pruned")
    both = loaded.predict(split.x_test), whole.predict(numeric.x_test)
    gap = ml.bootstrap_interval(difference, split.t_test, *both)
    lesson.text(
        f"Pruning at alpha {best} changes the test accuracy by {gap.value:.3f} ({gap.low:.3f} to "
        f"{gap.high:.3f}). {verdict(gap)}"
    )


def learning_curves(lesson: Lesson, x: ml.Table, mpg: list[float]) -> None:
    lesson.heading("Aside: would more rows help?")
    lesson.text("The RMSE of a car's mpg, by linear regression (line) and by an unlimited tree:")
    models: dict[str, Any] = {"line": ml.LinearRegression(), "tree": ml.DecisionTreeRegressor()}
    pipelines = {name: ml.Pipeline([ml.MeanImputer()], model) for name, model in models.items()}
    curves = {
        name: ml.learning_curve(pipeline, x, mpg, ml.root_mean_squared_error, SHARES)
        for name, pipeline in pipelines.items()
    }
    line, tree = curves.values()
    scores = [line.train_scores, line.test_scores, tree.train_scores, tree.test_scores]
    rows = zip(line.sizes, *(map(ml.mean, column) for column in scores), strict=True)
    lesson.table(["rows", "line, train", "line, test", "tree, train", "tree, test"], rows, digits=2)
    top = max(max(map(max, column)) for column in scores)
    panels = [ml.plot_learning_curve(curves[n], "RMSE", n).zoom(y=(-top / 20, top)) for n in curves]
    lesson.figure(
        lambda: ml.plot_side_by_side(panels, "Learning curves"),
        "Lower is better, each band spans the five folds, and the gap between the curves is what "
        "more rows could close.",
    )


def calibration(lesson: Lesson, split: TrainTestSplit, fits: dict[str, Any]) -> None:
    lesson.heading("Aside: can the probabilities be believed?")
    curves = {
        name: ml.calibration_curve(split.t_test, fitted.predict_proba(split.x_test), n_bins=5)
        for name, fitted in fits.items()
    }
    filled = " and ".join(f"the {name} tree fills {len(curves[name].counts)}" for name in curves)
    lesson.text(f"Of five bins, {filled}. An empty bin has no mean, so it is left out.")
    rows = [[name, *each] for name, curve in curves.items() for each in zip(*curve, strict=True)]
    lesson.table(["tree", "mean chance", "survived", "rows"], rows, digits=2)
    lesson.figure(
        lambda: ml.plot_calibration_curve(curves),
        "Points on the diagonal are honest chances; below it the model promised too much.",
    )


def importances(lesson: Lesson, split: TrainTestSplit) -> None:
    lesson.heading("Aside: which columns does a score rest on?")
    rng = ml.Random(0)
    train, test = (
        x.with_columns({"noise": [rng.random() for _ in range(len(x))]})
        for x in (split.x_train, split.x_test)
    )
    forest = ml.RandomForestClassifier(n_estimators=30).fit(train, split.t_train)
    measures = {
        "impurity": forest.importances,
        "permutation": ml.permutation_importance(forest, test, split.t_test, ml.accuracy),
    }
    names = sorted(train.names, key=measures["impurity"].__getitem__, reverse=True)
    lesson.text("A forest's importances, with an added column of random numbers named noise:")
    rows = [[name, *(values[name] for values in measures.values())] for name in names]
    lesson.table(["column", *measures], rows, digits=3)
    ranked = {measure: {name: measures[measure][name] for name in names} for measure in measures}
    bars = [ml.plot_scores(ranked[m], "column", "importance", title=m) for m in measures]
    lesson.figure(
        lambda: ml.plot_side_by_side(bars, "Two kinds of importance"),
        "Compare the two bars for noise, a column that cannot really tell anything.",
    )
