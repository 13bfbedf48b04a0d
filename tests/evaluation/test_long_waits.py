"""Work that can take long says on a terminal how far it has got."""

import itertools
import sys
from pkgutil import resolve_name
from threading import Event

import pytest

import mlbook as ml
from mlbook.support import progress

X, T = ml.make_blobs(12, centers=[(0, 0), (9, 9)])
HIERARCHY, CROWDS = ml.AgglomerativeClustering().fit(X), ml.DBSCAN(eps=3).fit(X)


@pytest.mark.parametrize(
    ("work", "line"),
    [
        (lambda: ml.DBSCAN(eps=3).fit(X), "rows: 11 of 12"),
        (lambda: ml.DBSCAN(eps=0.001).fit(X), "rows: 11 of 12"),
        (lambda: CROWDS.predict(X), "rows: 11 of 12"),
        (lambda: ml.AgglomerativeClustering().fit(X), "distances: 11 of 12"),
        (lambda: ml.AgglomerativeClustering().fit(X), "merges: 9 of 10"),
        (lambda: HIERARCHY.predict(X), "rows: 11 of 12"),
        (lambda: ml.silhouette_score(X, T), "silhouettes: 11 of 12"),
        (lambda: ml.bootstrap_interval(ml.mean, T, n_resamples=5), "resamples: 4 of 5"),
    ],
)
def test_progress_is_shown_and_then_cleared(work, line, capsys, monkeypatch):
    monkeypatch.setattr(progress, "monotonic", itertools.count(0, 2).__next__)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    work()
    shown = capsys.readouterr().err
    assert line in shown
    assert shown.endswith(" " * progress.WIDTH + "\r")


@pytest.mark.parametrize(
    ("model", "formula", "line"),
    [
        (ml.SVC(), "ch20_svm.worst_pair", "fitting SVC: 2 s so far"),
        (ml.GaussianMixture(2), "ch22_mixture.e_step", "fitting the mixture: 2 s so far"),
    ],
)
def test_a_fit_of_unknown_length_shows_its_seconds_as_it_works(model, formula, line, monkeypatch):
    lines, drawn = [], Event()
    real = resolve_name(name := f"mlbook.algorithms.{formula}")
    monkeypatch.setattr(name, lambda *given: drawn.wait(30) and real(*given))
    monkeypatch.setattr(progress, "monotonic", itertools.count(0, 2).__next__)
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    monkeypatch.setattr(progress, "REDRAW_SECONDS", 0.001)
    monkeypatch.setattr(progress, "_draw", lambda text: (lines.append(text), drawn.set()))
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    model.fit(X, T)
    assert (lines[0], lines[-1]) == (line, "")
