"""Chapter 15: a prediction service.

Let other programs ask a saved model over HTTP, and check every request before answering it.
"""

import json
import shlex
from typing import Any

from mlbook.apps.lessons.lesson import Lesson
from mlbook.apps.server.client import Ask, asking
from mlbook.apps.server.service import Service
from mlbook.apps.server.web import Application

from ..ch07_linear_regression import lesson as ch07
from ..ch08_pipeline import lesson as ch08

CAR = {"displacement": 120, "horsepower": 90, "weight": 2500, "year": 1980}
FILM = {"SNS1": 100, "SNS2": 2000, "actor": 300, "original": 1}
PASSENGER = {"Pclass": 1, "Sex": "female", "SibSp": 0, "Parch": 0, "Fare": 80}
# Other editions of the book send other requests.
OTHER_FILM = {"SNS1": 200, "SNS2": 500, "actor": 3000, "original": 1}
OTHER_PASSENGER = {"Pclass": 3, "Sex": "male", "SibSp": 0, "Parch": 0, "Fare": 8, "Embarked": "S"}


def run(lesson: Lesson) -> None:
    film = FILM if lesson.edition == "ruby" else OTHER_FILM
    passenger = OTHER_PASSENGER if lesson.edition == "python" else PASSENGER
    if lesson.has("cinema.csv"):
        (table, target), passengers = ch07.load(lesson), ch08.load(lesson)
        name, example = "cinema", film
    else:
        passengers, (table, target) = ch08.load(lesson), ch07.load(lesson)
        name, example = "mpg", CAR

    lesson.heading(f"Chapter 7's pipeline, which predicts {target}")
    split = ch07.split_rows(lesson, table, target)
    lesson.save_and_load(ch07.PIPELINE.fit(split.x_train, split.t_train), name, target)

    lesson.heading("Chapter 8's pipeline, which predicts survival")
    split = ch08.split_rows(lesson, passengers)
    lesson.save_and_load(ch08.PIPELINE.fit(split.x_train, split.t_train), "survived", "Survived")

    paths = [lesson.path_of(name), lesson.path_of("survived")]
    with asking(Application(Service(paths)), by_socket=lesson.options.has_sockets) as ask:
        lesson.heading("Good requests")
        lesson.text("Lines that start with > are what we send, and those with < are the reply.")
        exchange(lesson, ask, "GET", "/health")
        lesson.text("One record for each model. For survival, a prediction of 1 means survived.")
        exchange(lesson, ask, "POST", f"/{name}", example)
        exchange(lesson, ask, "POST", "/survived", passenger)

        lesson.heading("Bad requests")
        lesson.text("Two broken fields, then the wrong method, and then an unknown model.")
        exchange(lesson, ask, "POST", "/survived", PASSENGER | {"Pclass": "first", "Sex": None})
        exchange(lesson, ask, "GET", "/survived")
        exchange(lesson, ask, "GET", "/weather")

    lesson.text("The server has stopped. To keep one running:")
    lesson.code(f"python3 -m mlbook serve {shlex.join(paths)}")


def exchange(lesson: Lesson, ask: Ask, method: str, path: str, body: Any = None) -> None:
    """Show one request and its reply, with the reply's numbers rounded."""
    status, reply = ask(method, path, body)
    rounded = json.loads(json.dumps(reply), parse_float=lambda text: round(float(text), 6))
    sent = f"\n> {json.dumps(body)}" if body else ""
    lesson.code(f"> {method} {path}{sent}\n< {status}\n< {json.dumps(rounded)}")
