"""The chapters, and where their lessons and data are."""

import os
from collections.abc import Sequence
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import NamedTuple

from mlbook.support.errors import SettingError


class Chapter(NamedTuple):
    """`lesson` names a folder in chapters/, and `book` the book's own data files."""

    number: str
    title: str
    lesson: str | None = None
    book: Sequence[str] = ()

    @property
    def heading(self) -> str:
        return f"{'Chapter' if self.number.isdigit() else 'Appendix'} {self.number}: {self.title}"

    @property
    def text(self) -> str:
        """The path of the Markdown file that teaches it."""
        return f"chapters/{self.lesson}/README.md" if self.lesson else "docs/tooling.md"

    @property
    def is_supplement(self) -> bool:
        return self.number.isdigit() and int(self.number) > 15

    @property
    def note(self) -> str:
        """What to say after the title in a list."""
        if not self.number.isdigit():
            return " (the book's appendix)"
        if self.is_supplement:
            return " (supplement)"
        return "" if self.lesson else f" (see {self.text})"


CHAPTERS = (
    Chapter("01", "A first test", "ch01_first_test", ["KvsT.csv"]),
    Chapter("02", "Tables and preprocessing", "ch02_tables", ["iris.csv"]),
    Chapter("03", "Decision trees", "ch03_trees", ["iris.csv"]),
    Chapter("04", "Version control and data"),
    Chapter("05", "Packages and static analysis"),
    Chapter("06", "Task runner and CI"),
    Chapter("07", "Linear regression", "ch07_linear_regression", ["cinema.csv"]),
    Chapter("08", "A preprocessing pipeline and class weights", "ch08_pipeline", ["Survived.csv"]),
    Chapter(
        "09", "Feature engineering", "ch09_features", ["Boston.csv", "bike.tsv", "weather.csv"]
    ),
    Chapter("10", "Logistic regression and forests", "ch10_logistic_and_forests", ["iris.csv"]),
    Chapter(
        "11", "Metrics and cross-validation", "ch11_evaluation", ["Survived.csv", "cinema.csv"]
    ),
    Chapter("12", "Regularisation and model selection", "ch12_regularisation", ["Boston.csv"]),
    Chapter("13", "Principal components", "ch13_pca", ["Boston.csv"]),
    Chapter("14", "K-means", "ch14_kmeans", ["Wholesale.csv"]),
    Chapter("15", "A prediction service", "ch15_service", ["Survived.csv", "cinema.csv"]),
    Chapter("A", "A whole project", "chA_project", ["Bank.csv"]),
    Chapter("16", "Scaling", "ch16_scaling"),
    Chapter("17", "Gradient boosting", "ch17_boosting"),
    Chapter("18", "Taming columns for boosting", "ch18_taming_columns"),
    Chapter("19", "Naive Bayes and words", "ch19_naive_bayes"),
    Chapter("20", "Support vector machines", "ch20_svm"),
    Chapter("21", "Neural networks", "ch21_neural_networks"),
    Chapter("22", "Clusters of other shapes", "ch22_cluster_shapes"),
    Chapter("23", "How sure is a score?", "ch23_how_sure"),
)
TAKE_COLUMNS = ("07", "09", "12", "13")  # the lessons for which --target and --features work


def find_chapter(number: str) -> Chapter:
    """The chapter with this number, written as 08 or as 8. The appendix is A or a."""
    for chapter in CHAPTERS:
        if chapter.number == (number.zfill(2) if number.isdigit() else number.upper()):
            return chapter
    known = " ".join(chapter.number for chapter in CHAPTERS)
    problem = f"there is no chapter {number!r}" if number else "name a chapter, such as 08"
    raise SettingError(f"{problem}; the chapters are {known}")


def import_from_chapter(chapter: Chapter, name: str) -> ModuleType:
    """A module in the chapter's folder, such as its "lesson" or its "exercises"."""
    package = "mlbook.chapters" if find_spec("mlbook.chapters") else "chapters"
    return import_module(f"{package}.{chapter.lesson}.{name}")


def locate(path: str) -> str:
    """Where a path such as "data/iris.csv" is: inside an installed package, or in the checkout."""
    package = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
    if not os.path.isdir(package):
        raise SettingError(f"cannot read {path} from a zip file; unzip mlbook, or `pip install` it")
    inside = os.path.join(package, path)
    return inside if os.path.exists(inside) else os.path.join(os.path.dirname(package), path)
