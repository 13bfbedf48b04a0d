"""Chapter 15: a prediction service.

A model is of use only when other programs can ask it. This lesson saves the pipelines of chapters 7
and 8, serves them over HTTP on this machine, sends good and bad requests, and stops.

Read in this order:
- the book's chapter 15
- tests/ch15/test_validation.py
- mlbook/apps/server/validation.py
- mlbook/apps/server/service.py
- tests/ch15/test_web.py
- mlbook/apps/server/web.py
- mlbook/apps/server/threads.py
"""

import json
from typing import Any

from mlbook.apps.catalog import locate
from mlbook.apps.lessons.lesson import Lesson
from mlbook.apps.server.client import ask
from mlbook.apps.server.service import Service
from mlbook.apps.server.threads import running
from mlbook.apps.server.web import Application
from mlbook.evaluation.split import split_train_test
from mlbook.models.linear.regression import LinearRegression
from mlbook.pipeline import Pipeline
from mlbook.table import Table

from .recipes import (
    ALL_NUMBERS,
    CAR_FEATURES,
    NEW_PASSENGERS,
    TITANIC_COLUMNS,
    titanic_pipeline,
)


def run(lesson: Lesson) -> None:
    source = "the book's cinema file and Survived.csv"
    titanic = lesson.load("titanic.csv", source, match=False, kinds=TITANIC_COLUMNS)
    cars = Table.load(locate("data/cars.csv")).select([*CAR_FEATURES, "mpg"])

    lesson.heading("Two saved pipelines")
    lesson.text("Chapter 7's predicts mpg, from data/cars.csv, and chapter 8's predicts survival.")
    train(lesson, Pipeline(ALL_NUMBERS, LinearRegression()), cars, "mpg")
    train(lesson, titanic_pipeline(5, "balanced"), titanic, "Survived")
    paths = [lesson.path_of("mpg"), lesson.path_of("survived")]

    with running(Application(Service(paths))) as port:
        lesson.heading("Good requests")
        exchange(lesson, port, "GET", "/health")
        lesson.text("The fields are the model's columns. One that the pipeline fills may be null.")
        exchange(lesson, port, "POST", "/survived", NEW_PASSENGERS[0])
        car = {"displacement": 120, "horsepower": 90, "weight": 2500, "year": 1980}
        exchange(lesson, port, "POST", "/mpg", car)

        lesson.heading("Bad requests")
        lesson.text("The reply's status says what kind of mistake it was, and lists every one.")
        exchange(
            lesson, port, "POST", "/survived", NEW_PASSENGERS[0] | {"Pclass": "first", "Sex": None}
        )
        exchange(lesson, port, "GET", "/survived")

    lesson.text("The server has stopped. To keep one running:")
    lesson.code(f"python3 -m mlbook serve {' '.join(paths)}")


def train(lesson: Lesson, pipeline: Pipeline[Any], table: Table, target: str) -> None:
    split = split_train_test(*lesson.separate(table, target), test_size=0.2, seed=0)
    lesson.save_and_load(pipeline.fit(split.x_train, split.t_train), target.lower())


def exchange(lesson: Lesson, port: int, method: str, path: str, body: Any = None) -> None:
    """Show one request and its reply, with the reply's numbers rounded."""
    status, reply = ask(port, method, path, body)
    rounded = json.loads(json.dumps(reply), parse_float=lambda text: round(float(text), 4))
    sent = f"\n> {json.dumps(body)}" if body else ""
    lesson.code(f"> {method} {path}{sent}\n< {status}\n< {json.dumps(rounded)}")
