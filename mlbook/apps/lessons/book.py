"""The book's own data files, which its purchasers have, and whose figures they should give.

A file is known by its header, so it may have any name. In a folder it must have the book's name.
"""

import os
import re
from typing import NamedTuple

from mlbook.editions import GENERATORS


class BookFile(NamedTuple):
    """`header` holds the column names, with spaces between them."""

    header: str
    rows: int
    encoding: str = "utf-8"


BOOK_FILES = {
    "KvsT.csv": BookFile("身長 体重 年代 派閥", 19),
    "iris.csv": BookFile("がく片長さ がく片幅 花弁長さ 花弁幅 種類", 150),
    "cinema.csv": BookFile("cinema_id SNS1 SNS2 actor original sales", 100),
    "Survived.csv": BookFile(
        "PassengerId Survived Pclass Sex Age SibSp Parch Ticket Fare Cabin Embarked", 891
    ),
    "Boston.csv": BookFile("CRIME ZN INDUS CHAS NOX RM AGE DIS RAD TAX PTRATIO B LSTAT PRICE", 100),
    "bike.tsv": BookFile("dteday holiday weekday workingday weather_id cnt", 731),
    "weather.csv": BookFile("weather_id weather", 3, encoding="cp932"),
    "Wholesale.csv": BookFile(
        "Channel Region Fresh Milk Grocery Frozen Detergents_Paper Delicassen", 440
    ),
    "Bank.csv": BookFile(
        "id age job marital education default amount housing loan contact day month duration "
        "campaign previous y",
        27_128,
    ),
}
JOINED = {"bike.tsv", "weather.csv"}  # neither is of use without the other

# What cannot equal an edition's figures, by chapter. docs/differences.md says why.
ROC_CURVE = "the ROC curve's"
LASSO_ALPHA = "the lasso's alpha: its 0.5 is our 23.5"
EXCEPT = {
    "ruby": {"10": "the importances, which are within 0.0005", "11": ROC_CURVE},
    "python": {
        "08": "the unweighted tree's test accuracy at depths 3 and 5, which is one passenger off",
        "10": "the importances, which are within 0.0005",
        "12": LASSO_ALPHA,
        "A": "the scores from depth 7, and so the chosen depth and its test, which ties decide",
    },
    "java": {
        "10": "the importances, which are within 0.0002",
        "12": LASSO_ALPHA,
        "14": "one cluster's mean, which it rounds to 34709 and we to 34708",
    },
}
# Five more editions draw Java's random numbers, but fewer of their figures have been compared.
UNCHECKED = ("10", "14", "15")
EXCEPT_IN_THE_OTHERS = {"11": ROC_CURVE}
NOT_RANDOM = ("01", "13")  # these chapters' figures are the same in every edition


def verdict(chapter: str, edition: str) -> str:
    """Whose figures to expect from the book's data, and which of them cannot match."""
    name = "PHP" if edition == "php" else edition.title()
    if edition not in GENERATORS and chapter not in NOT_RANDOM:
        return (
            f"The numbers will differ from the {name} edition's, whose random numbers we do not "
            f"have. The editions that we do follow are {', '.join(GENERATORS)}."
        )
    if edition not in EXCEPT and chapter in UNCHECKED:
        return f"The random numbers are the {name} edition's, but its figures here are unchecked."
    equal = f"The numbers should equal the book's ({name} edition)"
    but = EXCEPT.get(edition, EXCEPT_IN_THE_OTHERS).get(chapter)
    return f"{equal}, except {but}." if but else f"{equal}."


def recognise(path: str, encoding: str = "utf-8") -> str | None:
    """The name of the book's file that has this file's header, or None."""
    if not os.path.isfile(path):
        return None
    try:
        with open(path, encoding=encoding, errors="replace") as file:
            header = " ".join(re.findall(r"\w+", file.readline(1000)))
    except (OSError, LookupError, UnicodeError):
        return None  # loading the file will say what is wrong
    return next((name for name, known in BOOK_FILES.items() if known.header == header), None)


def book_files(data: str, encoding: str = "utf-8") -> dict[str, str]:
    """The path of each of the book's files that `data`, a file or a folder, stands for."""
    if os.path.isdir(data):
        paths = {name: os.path.join(data, name) for name in BOOK_FILES}
        return {name: path for name, path in paths.items() if recognise(path) == name}
    name = recognise(data, encoding)
    if name in JOINED:
        beside = book_files(os.path.dirname(data) or os.curdir)
        return {other: beside[other] for other in JOINED & beside.keys()} | {name: data}
    return {name: data} if name else {}
