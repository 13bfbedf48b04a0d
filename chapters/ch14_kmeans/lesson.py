"""Chapter 14: k-means.

Find groups in rows that have no labels, by moving each centre to the mean of its rows.
"""

from functools import partial
from typing import Any

import mlbook as ml
from mlbook.apps.lessons.lesson import Kinds, Lesson

SPENDING = ["Fresh", "Milk", "Grocery", "Frozen", "Detergents_Paper", "Delicassen"]
NEW_CUSTOMER = dict(zip(SPENDING, [3000, 12_000, 18_000, 1000, 8000, 1500], strict=True))
STEPS: list[ml.Step] = [ml.MeanImputer(), ml.StandardScaler()]


def run(lesson: Lesson) -> None:
    kinds: Kinds = dict.fromkeys(SPENDING, "number")
    edited = ml.StandardScaler() not in STEPS
    x = lesson.load("wholesale.csv", book="Wholesale.csv", match=True, kinds=kinds, edited=edited)
    model = ml.KMeans(n_clusters=5, edition=lesson.edition)
    fitted = ml.Pipeline(STEPS, model).fit(x)
    prepared = fitted.transform(x)

    lesson.heading("How many clusters? The elbow")
    show_elbow(lesson, prepared)

    lesson.heading("Five clusters, and their mean spending")
    clusters = fitted.predict(x)
    means = x.with_columns({"cluster": clusters}).summarize(
        "cluster", rows=("cluster", len), **{name: (name, ml.mean) for name in SPENDING}
    )
    by_size = means.sort_values("rows", ascending=False)
    lesson.table(means.names, by_size.tuples(means.names), digits=0)
    show_habits(lesson, by_size, x)
    lesson.figure(
        lambda: ml.plot_clusters(prepared, clusters),
        "Each dot is a customer, placed by chapter 13's first two components. Clusters that "
        "overlap here can lie apart in the four directions that are not drawn.",
    )

    lesson.heading("A new customer")
    loaded, customer = lesson.save_and_load(fitted, "customers"), ml.Table.from_rows([NEW_CUSTOMER])
    lesson.preview(customer)
    lesson.text(f"The nearest centre is that of cluster {loaded.predict(customer)[0]}.")

    lesson.heading("Step by step, on made points")
    show_passes(lesson)


def show_habits(lesson: Lesson, clusters: ml.Table, x: ml.Table) -> None:
    usual = ml.MeanImputer().fit(x).values
    lesson.text("What each cluster buys most and least of, as a multiple of the average customer:")
    rows = []
    for cluster in clusters.rows:
        times = sorted(((cluster[name] or 0) / (usual[name] or 1), name) for name in SPENDING)
        most, least = (f"{name} × {multiple:.1f}" for multiple, name in (times[-1], times[0]))
        rows.append([cluster["cluster"], most, least])
    lesson.table(["cluster", "most", "least"], rows)


def show_elbow(lesson: Lesson, x: ml.Table) -> None:
    lesson.text("Each SSE is the best of ten starts: from random rows, or by k-means++.")
    ks = range(1, min(10, len(x)) + 1)
    starts = [ml.KMeans(init=init, edition=lesson.edition) for init in ("random", "k-means++")]
    random, far_apart = lesson.map(partial(ml.KMeans.elbow, x=x, ks=ks), starts)
    lesson.table(["k", "SSE", "with k-means++"], [[k, random[k], far_apart[k]] for k in ks], 2)
    lesson.figure(
        lambda: ml.plot_elbow({"random starts": random, "k-means++ starts": far_apart}),
        "Look for a bend, after which one more cluster buys little.",
    )


def show_passes(lesson: Lesson) -> None:
    x, _ = ml.make_blobs(n_samples=90, centers=[(0, 0), (6, 1), (3, 6)], seed=0)
    history = ml.KMeans(n_clusters=3, n_init=1, seed=0).history(x)
    lesson.text("Here are 90 points, made at random in three groups, and one random start.")
    rows = [[step.passes or "start", step.sse, *step.sizes] for step in history]
    lesson.table(["pass", "SSE", "rows in 0", "rows in 1", "rows in 2"], rows, digits=2)

    def panel(step: ml.FittedKMeans) -> Any:
        return ml.plot_centers(step, x, f"after pass {step.passes}" if step.passes else "the start")

    lesson.figure(
        lambda: ml.plot_side_by_side(map(panel, history), "K-means, pass by pass"),
        "Crosses are the centres, and each dot has the colour of the nearest. Watch the crosses "
        "move until each sits in the middle of one group.",
    )
