"""The pictures in chapter 15's text."""

import io
from itertools import pairwise

import mlbook as ml
from mlbook.apps.server.service import Predictor, Service
from mlbook.apps.server.web import Application
from mlbook.figures.kinds import Figure

from ..shapes import box

FLATS: dict[str, list[int] | list[str]] = {
    "Area": [30, 45, 50, 65, 80],
    "Age": [10, 40, 4, 26, 20],
    "Town": ["Leeds", "York", "York", "Leeds", "Leeds"],
}
RENTS = [350, 550, 780, 620, 800]
REQUESTS = {  # each step, and a request that goes no further
    "1. Path and method": ("GET", ""),
    "2. The body": ("POST", "Area=60"),
    "3. Each value": ("POST", '{"Area": "60", "Town": "York"}'),
    "4. Each record": ("POST", "[60]"),
    "5. The answer": ("POST", '{"Area": 60, "Town": "York"}'),
}


def status_of(method: str, body: str) -> int:
    pipeline = ml.Pipeline([ml.MeanImputer(["Age"]), ml.Dummy()], ml.LinearRegression())
    service = Service([])
    service.models["rent"] = Predictor(pipeline.fit(ml.Table.from_columns(FLATS), RENTS))
    request = {"REQUEST_METHOD": method, "PATH_INFO": "/rent", "CONTENT_LENGTH": str(len(body))}
    stream = {"wsgi.input": io.BytesIO(body.encode())}
    return Application(service).reply_to({**request, **stream}).status


def five_steps() -> Figure:
    heights = [0, -1, -2, -3, -4]
    labels = []
    for y, (step, (method, body)) in zip(heights, REQUESTS.items(), strict=True):
        outcome = f"{method} /rent gets {status_of(method, body)}\n{body}".strip()
        labels += [((0, y), step, "on"), ((2.5, y), outcome, "right")]
    down = [[(0, upper - 0.3), (0, lower + 0.3)] for upper, lower in pairwise(heights)]
    out = [[(2, y), (2.6, y)] for y in heights]
    figure = ml.plot_diagram(
        "A request goes through five steps",
        regions={"_boxes": [box(0, y, 4, 0.6) for y in heights]},
        arrows={"_": down + out},
        labels=labels,
    )
    return figure.zoom((-2.1, 8.4), (-4.5, 0.5))


def layers() -> Figure:
    boxes = {
        (0, 0): "HTTP: web.py\npaths, methods, statuses",
        (-1.1, -1): "Service: service.py\nmodels and answers",
        (-1.1, -2): "Rules: validation.py\nfields and values",
        (1.1, -1): "A stub, in a test\none fixed answer",
    }
    calls = [
        [(-0.4, -0.27), (-1.1, -0.73)],
        [(0.4, -0.27), (1.1, -0.73)],
        [(-1.1, -1.27), (-1.1, -1.73)],
    ]
    names = [
        ((-0.85, -0.48), "answer()", "left"),
        ((0.85, -0.48), "answer()", "right"),
        ((-1.1, -1.5), "check_records()", "right"),
    ]
    figure = ml.plot_diagram(
        "Three layers, and a stub",
        regions={"_boxes": [box(x, y, 2.05, 0.54) for x, y in boxes]},
        arrows={"_": calls},
        labels=[*((point, words, "on") for point, words in boxes.items()), *names],
    )
    return figure.zoom((-2.2, 2.2), (-2.35, 0.35))
