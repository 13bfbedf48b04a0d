"""Chapter 14: k-means.

Which kinds of customer does a wholesaler have? Nobody has labelled them. This lesson groups them
by what they spend, chooses the number of groups, and reads what each group is like.

Read in this order:
- the book's chapter 14
- tests/ch14/test_kmeans.py
- mlbook/models/kmeans.py
"""

from mlbook.apps.lessons.figures import Lines, Scatter, by_group
from mlbook.apps.lessons.lesson import Lesson
from mlbook.models.kmeans import KMeans
from mlbook.pipeline import Pipeline
from mlbook.stats import mean
from mlbook.steps.imputers import MeanImputer
from mlbook.steps.pca import PCA
from mlbook.steps.scalers import StandardScaler
from mlbook.table import Table

SPENDING = ["Fresh", "Milk", "Grocery", "Frozen", "Detergents_Paper", "Delicassen"]
NEW_CUSTOMER = dict(zip(SPENDING, [3000, 12_000, 18_000, 1000, 8000, 1500], strict=True))


def run(lesson: Lesson) -> None:
    source = "the book's Wholesale.csv"
    x = lesson.load("wholesale.csv", source, match=True, kinds=dict.fromkeys(SPENDING, "number"))
    fitted = Pipeline([MeanImputer(), StandardScaler()], KMeans(n_clusters=5)).fit(x)
    standardised = fitted.transform(x)

    lesson.heading("How many clusters? The elbow")
    lesson.text(
        "The columns are standardised first, so that each counts equally. The SSE adds up each "
        "row's squared distance to the centre of its cluster. More clusters tend to lower it, so "
        "look for an elbow: the k after which it falls only slowly. Each figure is the best of ten "
        "starts, from random rows as in the book, or from rows far apart."
    )
    ks = range(1, min(10, len(x)) + 1)
    curves = {init: KMeans(init=init).elbow(standardised, ks) for init in ("random", "k-means++")}
    rows = zip(ks, *(curve.values() for curve in curves.values()), strict=True)
    lesson.table(["k", "SSE", "with k-means++"], rows, digits=2)
    series = {f"{init} starts": (ks, list(curve.values())) for init, curve in curves.items()}
    lesson.figure(Lines("The elbow", "clusters (k)", "SSE", series))

    lesson.heading("Five clusters, and their mean spending")
    lesson.text(
        "An elbow is often unclear, and the choice a judgement. We take five, as the book does."
    )
    clusters = fitted.predict(x)
    means = x.with_columns({"cluster": clusters}).summarize(
        "cluster", rows=("cluster", len), **{name: (name, mean) for name in SPENDING}
    )
    by_size = sorted(means.rows, key=lambda row: -row["rows"])
    lesson.table(means.names, [[*row.as_dict().values()] for row in by_size], digits=0)
    flat = PCA(n_components=2).fit(standardised).transform(standardised)
    points = by_group(clusters, flat.cells("PC1"), flat.cells("PC2"), "cluster {}")
    lesson.figure(Scatter("The clusters, on the first two components", "PC1", "PC2", points))

    lesson.heading("A new customer")
    loaded, customer = lesson.save_and_load(fitted, "customers"), Table.from_rows([NEW_CUSTOMER])
    lesson.code(repr(customer))
    lesson.text(f"The nearest centre is that of cluster {loaded.predict(customer)[0]}.")
