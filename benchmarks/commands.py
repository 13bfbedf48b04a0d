"""Each command as a whole process, each lesson, and the server."""

import json
import pickle
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import pandas as pd

from benchmarks.commands_peer import as_in_training
from benchmarks.measure import (
    Printer,
    Run,
    Wanted,
    growth_cells,
    growth_table,
    peak_mib,
    python,
    seconds,
)
from benchmarks.tables import make
from mlbook.apps.catalog import CHAPTERS
from mlbook.apps.server.client import ask
from mlbook.apps.server.service import Service
from mlbook.apps.server.threads import running
from mlbook.apps.server.web import Application

SIZES = {
    "train": (2_000, 20_000),
    "predict": (2_000, 20_000),
    "evaluate": (2_000, 20_000),
    "explain": (2_000, 20_000),
    "compare": (200, 2_000),
}


def main(wanted: Wanted) -> None:
    table = growth_table("command and rows")
    with TemporaryDirectory() as name:
        folder = Path(name)
        for command, (few, many) in SIZES.items():
            if wanted(label := f"mlbook {command}, {few:,} and {many:,}"):
                ours, theirs = race(command, few, folder)
                table.row(
                    label,
                    *growth_cells((ours.seconds, theirs.seconds), *race(command, many, folder)),
                )
        if wanted(label := "mlbook serve, a request of 100 and 1,000"):
            table.row(label, *serving(folder, 100))
        if wanted(label := "mlbook serve, a request of 1 and 10"):
            table.row(label, *serving(folder, 1))

        table = Printer("command", "seconds", "MiB")
        lessons = [f"run {chapter.number}" for chapter in CHAPTERS if chapter.lesson]
        for command in [*lessons, "list", "report 08", "practice 08"]:
            if wanted(f"mlbook {command}"):
                run = python("-m", "mlbook", *command.split(), folder=folder)
                table.row(f"mlbook {command}", run.seconds, run.mib)


def race(command: str, rows: int, folder: Path) -> tuple[Run, Run]:
    data, file = make("mixed", rows), folder / "table.csv"
    model, peer_model = folder / f"ours{rows}.pkl", folder / f"theirs{rows}.pkl"
    data.frame.assign(label=data.classes).to_csv(file, index=False)
    if command in ("predict", "evaluate", "explain") and not model.exists():
        race("train", rows, folder)
    arguments: dict[str, list[object]] = {
        "train": [file, "--target", "label", "--save", model],
        "compare": [file, "--target", "label"],
        "predict": [model, file],
        "evaluate": [model, file],
        "explain": [model, file, "--row", 1],
    }
    ours = python("-m", "mlbook", command, *arguments[command], repeats=1)
    told = ["--target", "label", "--task", "classification", "--model-file", peer_model]
    return ours, python("-m", "benchmarks.commands_peer", command, file, *told, repeats=1)


def serving(folder: Path, rows: int) -> list[float]:
    """Our application and a scikit-learn one, each on the same server, asked over loopback."""
    race("train", 2_000, folder)
    records = json.loads(make("mixed", 2_000).frame.to_json(orient="records"))
    ours = Application(Service([str(folder / "ours2000.pkl")]))
    theirs = peer_application(folder / "theirs2000.pkl")
    with running(ours) as our_port, running(theirs) as their_port:
        few, many = (
            [
                partial(ask, port, "POST", "/ours2000", records[:n])
                for port in (our_port, their_port)
            ]
            for n in (rows, 10 * rows)
        )
        assert [work()[0] for work in few] == [200, 200]
        small = seconds(few[0]), seconds(few[1])
        return growth_cells(small, *(Run(seconds(work), peak_mib(work)) for work in many))


def peer_application(path: Path) -> WSGIApplication:
    means, fitted = pickle.loads(path.read_bytes())

    def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        records = json.loads(environ["wsgi.input"].read(int(environ["CONTENT_LENGTH"])))
        x = as_in_training(pd.DataFrame(records), means)
        start_response("200 OK", [("Content-Type", "application/json")])
        return [json.dumps([fitted.predict(x).tolist(), fitted.predict_proba(x).tolist()]).encode()]

    return application
