"""Chapter 22: clusters of other shapes.

Find clusters that are not round: by merging, by following crowds, or with bell curves.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import permutations
from typing import Any

import mlbook as ml
from mlbook.algorithms.ch22_dbscan import NOISE
from mlbook.apps.lessons.lesson import Lesson

MEASUREMENTS = ["bill_length_mm", "bill_depth_mm", "flipper_length_mm", "body_mass_g"]
NEW_PENGUIN = dict(zip(MEASUREMENTS, [44.5, 18.0, 194, 3800], strict=True))


def run(lesson: Lesson) -> None:
    kinds: dict[str, Any] = {**dict.fromkeys(MEASUREMENTS, "number"), "species": None}
    table = lesson.load("penguins.csv", kinds=kinds)
    houses(lesson)
    curves(lesson)
    stretched_blobs(lesson)
    penguins(lesson, table)
    failures(lesson)


def houses(lesson: Lesson) -> None:
    lesson.heading("The six houses")
    x = ml.Table.from_columns({"km": [0, 1, 3, 7, 8.5, 14]})
    single = ml.AgglomerativeClustering(n_clusters=2, linkage="single").fit(x)
    crowds = ml.DBSCAN(eps=4, min_samples=3).fit(x)
    rows = [["single linkage", *single.labels], ["DBSCAN", *crowds.labels]]
    lesson.table(["cluster by", *"ABCDEF"], rows)
    lesson.figure(
        lambda: ml.plot_dendrogram(single, list("ABCDEF"), "The dendrogram of single linkage"),
        "Each bar joins two clusters at their distance, so a level cut leaves one cluster for each "
        "line that it crosses.",
    )


def curves(lesson: Lesson) -> None:
    lesson.heading("Moons and rings")
    lesson.text(
        "Agreement is the share of rows in their true group, once each group is paired with a "
        "cluster of its own. First, two half moons that interlock:"
    )
    linkages = ["ward", "complete", "average", "single"]
    models: dict[str, Any] = {"k-means": ml.KMeans(n_clusters=2)}
    models |= {f"{name} linkage": ml.AgglomerativeClustering(2, name) for name in linkages}
    models["DBSCAN"] = ml.DBSCAN(eps=0.2)
    caption = "Each colour is a cluster; a method has succeeded if each shape has one of its own."
    compare(lesson, "Six methods on two moons", models, *ml.make_moons(200, noise=0.07), caption)

    lesson.text("Now one ring inside another:")
    models = {name: models[name] for name in ["k-means", "single linkage", "DBSCAN"]}
    rings = ml.make_circles(240, noise=0.04, factor=0.5)
    compare(lesson, "Three methods on two rings", models, *rings, caption)


def stretched_blobs(lesson: Lesson) -> None:
    x, t = stretched()
    lesson.heading("Stretched blobs")
    lesson.text("These three clusters are long, tilted and close together.")
    models = {"k-means": ml.KMeans(n_clusters=3), "mixture": ml.GaussianMixture(n_components=3)}
    caption = "Each colour is a cluster; the true groups are the three long streaks."
    compare(lesson, "Two methods on stretched blobs", models, x, t, caption)

    lesson.text("The mixture starts from one run of k-means, and EM improves on it:")
    history = ml.GaussianMixture(n_components=3).history(x)
    shown = [history[(len(history) - 1) * third // 3] for third in range(4)]
    rows = [[step.rounds, step.log_likelihood, agreement(step.predict(x), t)] for step in shown]
    lesson.table(["round", "mean log-likelihood", "agreement"], rows, digits=3)
    lesson.figure(
        lambda: ml.plot_side_by_side(
            [ml.plot_centers(m, x, f"round {m.rounds}") for m in shown], "EM, round by round"
        ),
        "Each ellipse outlines one bell curve, and they turn and stretch to fit the streaks.",
    )


def penguins(lesson: Lesson, table: ml.Table) -> None:
    lesson.heading("Penguins: how many clusters?")
    x, species = lesson.separate(table.dropna(MEASUREMENTS), "species")
    lesson.text(
        f"Of {len(table):,} penguins, we use the {len(x):,} with nothing missing. Their four "
        "measurements are standardised, and their species is hidden."
    )
    steps = [ml.StandardScaler()]
    ward = ml.Pipeline(steps, ml.AgglomerativeClustering()).fit(x)
    scaled = ward.transform(x)
    ks = range(2, 6)
    silhouettes = {k: ml.silhouette_score(scaled, ward.model.cut_at(k).labels) for k in ks}
    mixtures = {k: ml.Pipeline(steps, ml.GaussianMixture(k, n_init=2)).fit(x) for k in ks}
    bics = {k: mixtures[k].model.bic for k in ks}
    rows = [[k, silhouettes[k], f"{bics[k]:.0f}"] for k in ks]
    lesson.table(["k", "Ward's silhouette", "the mixture's BIC"], rows, digits=3)
    best = min(ks, key=bics.__getitem__)
    lesson.text(
        f"The silhouette chooses {max(ks, key=silhouettes.__getitem__)} and BIC chooses {best}. "
        f"The number of species is {len(set(species))}. Here they are in each of BIC's clusters:"
    )
    clusters = mixtures[best].predict(x)
    counts = Counter(zip(species, clusters, strict=True))
    rows = [[name, *(counts[name, k] for k in range(best))] for name in sorted(set(species))]
    lesson.table(["species", *(f"cluster {k}" for k in range(best))], rows)
    lesson.figure(
        lambda: ml.plot_dendrogram(ward, title="The penguins, by Ward's linkage"),
        "Long upright lines are clusters that stay apart for long, and so suggest where to cut.",
    )
    scores = [
        ml.plot_scores({"Ward": silhouettes}, "clusters (k)", "silhouette", title="Silhouette"),
        ml.plot_scores({"mixture": bics}, "clusters (k)", "BIC", title="BIC"),
    ]
    lesson.figure(
        lambda: ml.plot_side_by_side(scores, "Choosing k"),
        "Look for the highest silhouette or the lowest BIC.",
    )
    lesson.figure(
        lambda: ml.plot_clusters(scaled, clusters, "The mixture's clusters"),
        "The four measurements are flattened to two principal components, and coloured by cluster.",
    )

    loaded = lesson.save_and_load(mixtures[best], "penguin_clusters")
    penguin = ml.Table.from_rows([NEW_PENGUIN])
    lesson.preview(penguin)
    shares = ", ".join(f"{share:.2f}" for share in loaded.predict_proba(penguin)[0])
    lesson.text(f"The loaded pipeline shares this new penguin among the clusters as {shares}.")


def failures(lesson: Lesson) -> None:
    x, t = ml.make_moons(200, noise=0.12)
    lesson.heading("How they fail")
    lesson.text("Here are the moons again, with more scatter.")
    models = {
        "single linkage": ml.AgglomerativeClustering(n_clusters=2, linkage="single"),
        **{f"DBSCAN, eps {eps}": ml.DBSCAN(eps=eps) for eps in [0.2, 0.23, 0.3]},
    }
    caption = (
        "Each colour is a cluster and grey is noise; small changes give very different answers."
    )
    compare(lesson, "Noisier moons", models, x, t, caption)

    x, t = stretched()
    lesson.text("Here is the mixture on the stretched blobs, from four different starts.")
    fits = [ml.GaussianMixture(n_components=3, seed=seed).fit(x) for seed in range(4)]
    rows = [[i, fit.log_likelihood, agreement(fit.predict(x), t)] for i, fit in enumerate(fits)]
    lesson.table(["seed", "mean log-likelihood", "agreement"], rows, digits=3)

    x, t = ml.make_moons(200, noise=0.07)
    found, true = (ml.silhouette_score(x, each) for each in [ml.KMeans(2).fit(x).predict(x), t])
    lesson.text(
        f"On the first two moons, k-means' answer has a silhouette of {found:.3f}, and the true "
        f"groups {true:.3f}."
    )


def stretched() -> tuple[ml.Table, list[int]]:
    """Three round blobs, pulled out along a diagonal."""
    x, t = ml.make_blobs(240, centers=[(0, -3), (0, 0), (0, 3)], cluster_std=0.5)
    rows = [{"x1": 4 * row["x1"], "x2": 3 * row["x1"] + row["x2"]} for row in x.rows]
    return ml.Table.from_rows(rows), t


def compare(
    lesson: Lesson, title: str, models: dict[str, Any], x: ml.Table, t: list[int], caption: str
) -> None:
    found = {name: model.fit(x).predict(x) for name, model in models.items()}
    rows = [
        [name, len(set(clusters) - {NOISE}), clusters.count(NOISE), agreement(clusters, t)]
        for name, clusters in found.items()
    ]
    lesson.table(["method", "clusters", "noise", "agreement"], rows, digits=3)
    lesson.figure(
        lambda: ml.plot_side_by_side([ml.plot_clusters(x, found[n], n) for n in found], title),
        caption,
    )


def agreement(clusters: Sequence[int], t: Sequence[int]) -> float:
    """The share of rows that are right under the best pairing of true groups with clusters."""
    counts, groups = Counter(zip(t, clusters, strict=True)), sorted(set(t))
    choices = range(max(len(groups), max(clusters) + 1))
    pairings = (zip(groups, chosen, strict=True) for chosen in permutations(choices, len(groups)))
    return max(sum(counts[pair] for pair in pairing) for pairing in pairings) / len(t)
