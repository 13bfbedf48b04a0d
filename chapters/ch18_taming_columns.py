"""Chapter 18 (a supplement): taming columns for boosting.

A model that can learn anything will also learn nonsense. This lesson caps wild values, cuts two
columns into bands, turns some forty countries into one number, and tells the model which way some
columns must work.

Read in this order:
- "Gradient Boosting Treeを使ってみる - R{gbm} (Part.2)", on highschoolstudent.hatenablog.com
- tests/ch18/test_ranges.py
- mlbook/steps/ranges.py
- tests/ch18/test_encoders.py
- mlbook/steps/encoders.py
- tests/ch18/test_monotone.py
- mlbook/models/boosting/monotone.py
- chapters/census.py
"""

from mlbook.apps.lessons.figures import Lines
from mlbook.apps.lessons.lesson import Lesson
from mlbook.evaluation.dependence import partial_dependence
from mlbook.pipeline import Pipeline
from mlbook.protocols import Step
from mlbook.steps.encoders import LeaveLevelOutEncoder, RankEncoder, TargetEncoder

from .census import MONOTONE, TAMING, Boosted, Census, load_census, loss_curves
from .sections import ranked_bars

COUNTRY = "native.country"
# Each encoder, and which way the chance of a high income moves as its number rises.
ENCODINGS: dict[str, tuple[Step, int]] = {
    "rank": (RankEncoder(COUNTRY), -1),
    "leave-level-out": (LeaveLevelOutEncoder(COUNTRY), -1),
    "target": (TargetEncoder(COUNTRY), 1),
}


def run(lesson: Lesson) -> None:
    census = load_census(lesson)

    lesson.heading("Three ways to make the country a number")
    lesson.text(
        "First fnlwgt (a sampling weight), capital.gain and hours.per.week are capped, and age and "
        "capital.loss are cut into bands. Then each country becomes its rank by share of high "
        "earners, or the share in all the other countries, or its own share, smoothed. The chance "
        "may only rise with education.num and capital.gain, and with a country's share."
    )
    fitted = {}
    for name, (encoder, direction) in ENCODINGS.items():
        model = census.booster(MONOTONE | {COUNTRY: direction})
        fitted[name] = Pipeline([*TAMING, encoder], model).fit(*census.known())
    fitted["rank"] = lesson.save_and_load(fitted["rank"], "income_rank")
    lesson.table(
        ["encoding", "best count", "train AUC", "validation AUC", "test AUC"],
        [[name, each.model.best_count, *census.aucs(each)] for name, each in fitted.items()],
    )
    lesson.text(
        "No encoder sees a test row. As in the article, they do see the validation rows' labels, "
        "which can flatter the validation AUC a little."
    )
    lesson.figure(loss_curves("Loss by the number of trees, with ranks", fitted["rank"].model))

    lesson.heading("Relative influence")
    influences = [each.model.influence for each in fitted.values()]
    rows = [[column, *(each[column] for each in influences)] for column in influences[0]]
    lesson.table(["column", *fitted], rows, digits=1)
    lesson.text(
        f"Compare {COUNTRY} with chapter 17, where the trees could group the countries in any way "
        "that happened to fit. education.num only numbers the levels of education, and a tie goes "
        "to the earlier column. So the trees can use education, and bypass the constraint."
    )
    lesson.figure(ranked_bars("Relative influence, with ranks", "influence", influences[0]))

    lesson.heading("With and without the constraints")
    free = Pipeline([*TAMING, RankEncoder(COUNTRY)], census.booster()).fit(*census.known())
    show_constraints(lesson, census, {"constrained": fitted["rank"], "free": free})


def show_constraints(lesson: Lesson, census: Census, models: dict[str, Boosted]) -> None:
    gains = range(0, 10_001, 500)
    curves = {
        name: partial_dependence(fitted, census.sample(), "capital.gain", gains)
        for name, fitted in models.items()
    }
    lesson.text("The mean chance of a high income, if everyone had the same capital gain:")
    rows = zip(gains, *(curve.averages for curve in curves.values()), strict=True)
    lesson.table(["capital.gain", *curves], list(rows)[::2])
    lesson.text(
        "The free model may follow every bump in the training rows. The constrained one never goes "
        "down, so it is easier to trust and to explain, though it cannot learn a dip that is real."
    )
    title = "Partial dependence on capital.gain"
    lesson.figure(Lines(title, "capital.gain", "mean chance of a high income", curves))
