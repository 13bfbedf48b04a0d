"""Chapter 22: clusters of other shapes.

K-means looks for round clusters of about one size. This lesson works three other methods on a few
numbers, tries them on shapes that defeat k-means and on real penguins, chooses the number of
clusters, and shows how each method fails.

Read in this order:
- mlbook/algorithms/ch22_hierarchy.py: the four linkages, the loop in `agglomerate`, and `cut`.
- mlbook/algorithms/ch22_dbscan.py: `grow_cluster` spreads from a core row; `dbscan` starts each.
- mlbook/algorithms/ch22_mixture.py: `e_step`, `fit_component`, and the loop that alternates them,
  `expectation_maximization`. Take `log_densities` on trust at first.
- mlbook/algorithms/ch22_silhouette.py: `silhouette`, the score of one row.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import permutations
from typing import Any

from mlbook import (
    DBSCAN,
    AgglomerativeClustering,
    GaussianMixture,
    KMeans,
    MeanImputer,
    Pipeline,
    StandardScaler,
    Table,
    make_blobs,
    make_moons,
    plot_centers,
    plot_clusters,
    plot_dendrogram,
    plot_scores,
    silhouette_score,
)
from mlbook.algorithms.ch22_dbscan import NOISE
from mlbook.apps.lessons.lesson import Lesson
from mlbook.figures.kinds import Panels

MEASUREMENTS = ["bill_length_mm", "bill_depth_mm", "flipper_length_mm", "body_mass_g"]
NEW_PENGUIN = dict(zip(MEASUREMENTS, [44.5, 18.0, 194, 3800], strict=True))
NUMBERS = [0, 1, 3, 7, 8.5, 14]


def run(lesson: Lesson) -> None:
    kinds: dict[str, Any] = {**dict.fromkeys(MEASUREMENTS, "number"), "species": None}
    x, species = lesson.separate(lesson.load("penguins.csv", kinds=kinds), "species")
    by_hand(lesson)
    two_moons(lesson)
    stretched_blobs(lesson)
    penguins(lesson, x, species)
    failures(lesson)


def by_hand(lesson: Lesson) -> None:
    x = Table.from_columns({"value": NUMBERS})
    lesson.heading("Six numbers, by hand")
    lesson.text(
        f"Take the numbers {NUMBERS}. Agglomerative clustering starts with each as a cluster, and "
        "merges the nearest two again and again. The linkage says how far apart two clusters "
        f"are. From {{0, 1}} to 3 it is 2 by single linkage (the nearest pair), 3 by complete "
        "linkage (the farthest pair) and 2.5 by average linkage. Ward's is the root of twice "
        "what the merge would add to k-means' SSE. These are the distances of the five merges:"
    )
    linkages = ["single", "complete", "average", "ward"]
    fits = {name: AgglomerativeClustering(linkage=name).fit(x) for name in linkages}
    rows = [[name, *(merge.distance for merge in fits[name].merges)] for name in linkages]
    lesson.table(["linkage", "1st", "2nd", "3rd", "4th", "5th"], rows, digits=2)
    lesson.figure(
        plot_dendrogram(fits["single"], NUMBERS, "Six numbers, by single linkage"),
        "In this tree of merges, a dendrogram, each bar joins two clusters at their distance, so "
        "a level cut leaves one cluster for each line that it crosses.",
    )

    lesson.text(
        "Undoing the last two merges leaves three clusters. A second method, DBSCAN, looks for "
        "crowds. With the settings eps=2 and min_samples=3, a row is a core row if three rows, "
        "counting itself, lie within 2 of it. Only the number 1 is, and it gathers 0 and 3. "
        "The rest join no cluster, and are called noise (-1). A third method, the Gaussian "
        "mixture, fits bell curves, here two. It shares each number between them by each curve's "
        "height there, times that curve's share of all the rows."
    )
    dbscan = DBSCAN(eps=2, min_samples=3).fit(x)
    shares = GaussianMixture(n_components=2).fit(x).predict_proba(x)
    columns = zip(map(str, NUMBERS), fits["single"].cut_at(3).labels, dbscan.labels, strict=True)
    rows = [[*labels, *share] for labels, share in zip(columns, shares, strict=True)]
    lesson.table(["number", "single linkage", "DBSCAN", "curve 0", "curve 1"], rows, digits=2)


def two_moons(lesson: Lesson) -> None:
    x, t = make_moons(200, noise=0.07)
    lesson.heading("Two moons")
    lesson.text(
        "K-means parts two clusters by a straight line, and no line parts these. Single linkage "
        "and DBSCAN go from neighbour to neighbour, so they can follow a curve. Agreement is the "
        "share of rows in their true group, once each group is paired with a cluster of its own."
    )
    models = {
        "k-means": KMeans(n_clusters=2),
        "Ward": AgglomerativeClustering(n_clusters=2),
        "single linkage": AgglomerativeClustering(n_clusters=2, linkage="single"),
        "DBSCAN": DBSCAN(eps=0.2),
    }
    caption = "Each colour is a cluster; a method has succeeded if each moon has one of its own."
    compare(lesson, "Four methods on two moons", models, x, t, caption)


def stretched_blobs(lesson: Lesson) -> None:
    x, t = stretched()
    lesson.heading("Stretched blobs")
    lesson.text(
        "These clusters are long and close together, so a row can be nearer to the next "
        "cluster's centre than to its own, and k-means cuts across them. A Gaussian mixture "
        "gives each cluster its own length and tilt."
    )
    models = {"k-means": KMeans(n_clusters=3), "mixture": GaussianMixture(n_components=3)}
    caption = "Each colour is a cluster; the true groups are the three long streaks."
    compare(lesson, "Two methods on stretched blobs", models, x, t, caption)

    lesson.text(
        "The mixture starts from one run of k-means, and improves on it by "
        "expectation-maximisation (EM). Each round shares the rows among the bell curves, and "
        "then fits each curve to its shares. A row's likelihood is the height of all the curves "
        "together at that row. The mean of its logarithm says how well they account for the "
        "rows, and no round lowers it."
    )
    history = GaussianMixture(n_components=3).history(x)
    shown = [history[(len(history) - 1) * third // 3] for third in range(4)]
    rows = [[step.rounds, step.log_likelihood, agreement(step.predict(x), t)] for step in shown]
    lesson.table(["round", "mean log-likelihood", "agreement"], rows, digits=3)
    lesson.figure(
        lambda: Panels(
            "EM, round by round", [plot_centers(m, x, f"round {m.rounds}") for m in shown]
        ),
        "Each ellipse outlines one bell curve, and they turn and stretch to fit the streaks.",
    )


def penguins(lesson: Lesson, x: Table, species: list[Any]) -> None:
    steps: list[Any] = [MeanImputer(), StandardScaler()]
    ward = Pipeline(steps, AgglomerativeClustering()).fit(x)
    scaled = ward.transform(x)
    lesson.heading("Penguins: how many clusters?")
    lesson.text(
        f"These are {len(x):,} penguins' four measurements, standardised, with their species "
        "hidden. Two scores can choose k, the number of clusters. A row's silhouette is (b - a) "
        "/ max(a, b), where a is its mean distance to its own cluster and b that to the nearest "
        "other; a higher mean is better. For a mixture, the Bayesian information criterion (BIC) "
        "rewards likelihood, and charges for each number that the curves need; lower is better."
    )
    ks = range(2, 6)
    silhouettes = {k: silhouette_score(scaled, ward.model.cut_at(k).labels) for k in ks}
    mixtures = {k: Pipeline(steps, GaussianMixture(k, n_init=2)).fit(x) for k in ks}
    bics = {k: mixtures[k].model.bic for k in ks}
    rows = [[k, silhouettes[k], f"{bics[k]:.0f}"] for k in ks]
    lesson.table(["k", "Ward's silhouette", "the mixture's BIC"], rows, digits=3)
    best = min(ks, key=bics.__getitem__)
    lesson.text(
        f"The silhouette chooses {max(ks, key=silhouettes.__getitem__)} and BIC chooses {best}. "
        f"The number of species is {len(set(species))}. The silhouette likes wide gaps, so it "
        "tends to count groups that touch as one. Here are the species in each of BIC's clusters:"
    )
    clusters = mixtures[best].predict(x)
    counts = Counter(zip(species, clusters, strict=True))
    rows = [[name, *(counts[name, k] for k in range(best))] for name in sorted(set(species))]
    lesson.table(["species", *(f"cluster {k}" for k in range(best))], rows)
    lesson.figure(
        plot_dendrogram(ward, title="The penguins, by Ward's linkage"),
        "Long upright lines are clusters that stay apart for long, and so suggest where to cut.",
    )
    curves = [
        plot_scores({"Ward": silhouettes}, "clusters (k)", "silhouette", title="Silhouette"),
        plot_scores({"mixture": bics}, "clusters (k)", "BIC", title="BIC"),
    ]
    lesson.figure(
        Panels("Choosing k", curves), "Look for the highest silhouette or the lowest BIC."
    )
    lesson.figure(
        lambda: plot_clusters(scaled, clusters, "The mixture's clusters"),
        "The four measurements are flattened to two principal components, and coloured by cluster.",
    )

    loaded = lesson.save_and_load(mixtures[best], "penguin_clusters")
    penguin = Table.from_rows([NEW_PENGUIN])
    lesson.preview(penguin)
    shares = ", ".join(f"{share:.2f}" for share in loaded.predict_proba(penguin)[0])
    lesson.text(f"The loaded pipeline shares this new penguin among the clusters as {shares}.")


def failures(lesson: Lesson) -> None:
    x, t = make_moons(200, noise=0.12)
    lesson.heading("How they fail")
    lesson.text(
        "Here are the moons again, with more scatter. A few rows in the gap are enough for single "
        "linkage to chain the two together, and it spends its second cluster on a stray row. "
        "DBSCAN hangs on eps: too small and the moons crumble, too large and they fuse."
    )
    models = {
        "single linkage": AgglomerativeClustering(n_clusters=2, linkage="single"),
        **{f"DBSCAN, eps {eps}": DBSCAN(eps=eps) for eps in [0.12, 0.2, 0.3]},
    }
    caption = (
        "Each colour is a cluster and grey is noise; small changes give very different answers."
    )
    compare(lesson, "Noisier moons", models, x, t, caption)

    x, t = stretched()
    lesson.text(
        "EM stops at the best answer near its start. On the stretched blobs some seeds end "
        "badly. Their lower likelihood gives them away, so the setting n_init tries several "
        "starts and keeps the best."
    )
    fits = [GaussianMixture(n_components=3, seed=seed).fit(x) for seed in range(4)]
    rows = [[i, fit.log_likelihood, agreement(fit.predict(x), t)] for i, fit in enumerate(fits)]
    lesson.table(["seed", "mean log-likelihood", "agreement"], rows, digits=3)

    x, t = make_moons(200, noise=0.07)
    halves = KMeans(n_clusters=2).fit(x).predict(x)
    lesson.text(
        "The silhouette shares k-means' liking for round clusters. On the first two moons it gives "
        f"k-means' wrong answer {silhouette_score(x, halves):.3f}, and the true groups only "
        f"{silhouette_score(x, t):.3f}. Look at the clusters as well as their score."
    )


def stretched() -> tuple[Table, list[int]]:
    """Three round blobs, pulled out along a diagonal."""
    x, t = make_blobs(240, centers=[(0, -3), (0, 0), (0, 3)], cluster_std=0.5)
    rows = [{"x1": 4 * row["x1"], "x2": 3 * row["x1"] + row["x2"]} for row in x.rows]
    return Table.from_rows(rows), t


def compare(
    lesson: Lesson, title: str, models: dict[str, Any], x: Table, t: list[int], caption: str
) -> None:
    found = {name: model.fit(x).predict(x) for name, model in models.items()}
    rows = [
        [name, len(set(clusters) - {NOISE}), clusters.count(NOISE), agreement(clusters, t)]
        for name, clusters in found.items()
    ]
    lesson.table(["method", "clusters", "noise", "agreement"], rows, digits=3)
    lesson.figure(lambda: Panels(title, [plot_clusters(x, found[n], n) for n in found]), caption)


def agreement(clusters: Sequence[int], t: Sequence[int]) -> float:
    """The share of rows that are right under the best pairing of true groups with clusters."""
    counts, groups = Counter(zip(t, clusters, strict=True)), sorted(set(t))
    choices = range(max(len(groups), max(clusters) + 1))
    pairings = (zip(groups, chosen, strict=True) for chosen in permutations(choices, len(groups)))
    return max(sum(counts[pair] for pair in pairing) for pairing in pairings) / len(t)
