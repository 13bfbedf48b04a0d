"""The commands and their options."""

import sys
from argparse import ArgumentParser, BooleanOptionalAction, HelpFormatter, Namespace
from collections.abc import Callable
from functools import partial
from typing import Any, NoReturn

from mlbook.support.errors import SettingError

MODELS = (
    "tree, forest, boosting, knn, perceptron, logistic, linear, ridge, lasso, bayes, svm, network"
)
POSITIVE = "the class that f1 is about (default: the rarer of two)"
COLUMNS: dict[str, Any] = {"metavar": "COL", "action": "append", "default": []}  # it repeats


class Parser(ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        super().__init__(formatter_class=partial(HelpFormatter, width=100), **settings)

    def error(self, message: str) -> NoReturn:
        if message.endswith(": expected one argument"):
            option = message.split()[1].rstrip(":")
            message += f" (for a value that starts with a minus, write {option}=VALUE)"
        raise SettingError(f"{message}; see `{self.prog} --help`")

    def exit(self, status: int = 0, message: str | None = None) -> NoReturn:
        sys.stdout.flush()  # help that cannot be written is then reported like any other output
        super().exit(status, message)


def build_parser(chosen: str | None = None) -> Parser:
    """The parser for one command, or for all if `chosen` is none of them.

    A command's code is the module of its name in commands/.
    """
    parser = Parser(prog="mlbook", description="Machine learning from scratch, beside the book.")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, (summary, add_options) in COMMANDS.items():
        if name == chosen or chosen not in COMMANDS:
            add_options(commands.add_parser(name, help=summary, description=summary))
    return parser


def add_run_options(parser: Parser) -> None:
    add_lesson_options(parser)
    parser.add_argument("--out", metavar="DIR", default="model", help="for pipelines (model/)")


def add_report_options(parser: Parser) -> None:
    add_lesson_options(parser)
    parser.add_argument("--out", metavar="DIR", default="report", help="for the pages (report/)")


def add_site_options(parser: Parser) -> None:
    add = parser.add_argument
    add("chapter", nargs="?", default="", help="a chapter's number, such as 08")
    add("--out", metavar="DIR", default="site", help="for the site (site/)")
    add("--open", action="store_true", help="serve it on this machine, and open a browser")
    add("--port", metavar="N", type=int, default=8008, help="for --open (default: 8008)")


def add_practice_options(parser: Parser) -> None:
    add = parser.add_argument
    add("chapter", nargs="?", default="", help="such as 08; with none, show how far each has got")
    add("--scratch", action="store_true", help="write chapter 08's whole program, from nothing")
    add("--hint", action="store_true", help="give a hint for the next function")
    add("--reset", action="store_true", help="start again, keeping your file under another name")
    check = "mark a worksheet as JSON, or a folder of them as CSV, and fail unless all pass"
    add("--check", metavar="WORKSHEET", nargs="?", const="", help=check)
    add("--lesson", action="store_true", help="run the lesson on your functions that pass")
    add("--data", metavar="PATH", help="do that on your own CSV file, or the book's folder")
    add("--edition", help="do that for this edition of the book, such as python or java")


def add_train_options(parser: Parser) -> None:
    add = parser.add_argument
    add_problem_options(parser)
    add("--model", metavar="NAME", help=f"{MODELS} (default: one to suit the table)")
    add("--set", metavar="KEY=VALUE", action="append", default=[], help="such as n_estimators=300")
    add("--save", metavar="PATH", help="keep the fitted pipeline in this file, such as birds.pkl")
    add("--all-rows", action="store_true", help="after scoring, fit on every row and save that")
    add("--json", action="store_true", help="print only the scores, as JSON")


def add_compare_options(parser: Parser) -> None:
    add = parser.add_argument
    add_problem_options(parser)
    add("--rows", metavar="N|all", help="sample size (default: 2000)")
    models = f"these, however slow: 'all', or any of {MODELS}"
    add("--models", metavar="NAME", nargs="+", action="extend", default=[], help=models)


def add_predict_options(parser: Parser) -> None:
    add = parser.add_argument
    add("model", metavar="MODEL", help="a saved pipeline")
    add("file", metavar="FILE", help="a CSV file with the pipeline's columns")
    add("--proba", action="store_true", help="add each class's probability")
    add("--keep", **COLUMNS, help="write only such input columns")
    add("--name", default="prediction", help="the new column's name (default: prediction)")
    add("--output", metavar="PATH", help="write here and not to standard output")
    add_reading_options(parser, for_a_model=True)


def add_evaluate_options(parser: Parser) -> None:
    add = parser.add_argument
    add("model", metavar="MODEL", help="a saved pipeline")
    add("file", metavar="FILE", help="a CSV file with the pipeline's columns and the true labels")
    add("--target", metavar="COL", help="the labels' column (default: the one in training)")
    add("--positive", metavar="CLASS", help=POSITIVE)
    add("--json", action="store_true", help="print only the scores, as JSON")
    add_reading_options(parser, for_a_model=True)


def add_explain_options(parser: Parser) -> None:
    add = parser.add_argument
    add("model", metavar="MODEL", help="a saved pipeline")
    add("file", metavar="FILE", nargs="?", help="a CSV file that holds the row to explain")
    add("--row", metavar="N", type=int, help="1 is the first row under the header")
    add_reading_options(parser, for_a_model=True)


def add_serve_options(parser: Parser) -> None:
    add = parser.add_argument
    add("models", metavar="MODEL", nargs="+", help="saved pipelines; birds.pkl is POST /birds")
    add("--port", metavar="N", type=int, default=8000, help="default: 8000; 0 takes any free port")
    add("--host", default="127.0.0.1", help="default: 127.0.0.1, which only this machine can reach")


def add_problem_options(parser: Parser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help="a CSV file with a header line")
    add("--target", metavar="COL", required=True, help="the column to predict")
    add("--task", choices=["classification", "regression"], help="default: found from the target")
    add("--drop", **COLUMNS, help="a column to leave out")
    add("--keep", **COLUMNS, help="a column to use, even if ID-like")
    add("--words", **COLUMNS, help="a text column whose words to count, however short its texts")
    orders = ["day-first", "month-first", "year-first"]
    add("--dates", choices=orders, help="how to read dates such as 1/2/2026 (default: found)")
    add("--columns", action="store_true", help="show every column's range or commonest values")
    add("--positive", metavar="CLASS", help=POSITIVE)
    group = parser.add_argument_group("holding rows back (default: by time, subject or copies)")
    add = group.add_argument
    add("--split", choices=["random", "time"], help="any rows at random, or the latest")
    add("--time", metavar="COL", help="hold back the latest rows by these dates, years or numbers")
    add("--group", metavar="COL", help="keep the rows with one value of this column together")
    add("--seed", metavar="N", type=int, help="for another random split (default: 0)")
    add_reading_options(parser)


def add_lesson_options(parser: Parser) -> None:
    add = parser.add_argument
    add("chapter", nargs="?", default="", help="a chapter's number, such as 08")
    add("--data", metavar="PATH", help="your own CSV file, or the folder of the book's files")
    add("--edition", default="ruby", help="the book's edition to follow, such as python or java")
    add("--full", action="store_true", help="the article's full size (17 and 18)")
    add("--target", metavar="COL", help="the label's column (07, 09, 12 and 13)")
    add("--features", metavar="COL", nargs="+", help="the features' columns (the same four)")
    add_reading_options(parser)


def add_reading_options(parser: Parser, for_a_model: bool = False) -> None:
    """A saved model already knows which of its columns hold numbers."""
    add = parser.add_argument_group("reading the CSV file").add_argument
    add("--encoding", help="such as cp932 for Japanese Excel (default: utf-8)")
    add("--delimiter", metavar="CHAR", help="a character or 'tab' (default: found)")
    add("--decimal", metavar="MARK", choices=[".", ","], help="'.' or ',' (default: found)")
    header = "whether a line names the columns; with --no-header they are 1, 2, 3..."
    add("--header", action=BooleanOptionalAction, help=header)
    add("--header-lines", dest="header", metavar="N[-M]", help="where the header is, such as 3-4")
    add("--skip-lines", metavar="N[-M]", help="lines to leave out, such as descriptions in line 2")
    missing = "a value that means blank, in every column or in one"
    add("--missing", metavar="[COL=]WORD", action="append", default=[], help=missing)
    add("--text", **COLUMNS, help="a column to keep as text")
    if not for_a_model:
        add("--number", **COLUMNS, help="a column to read as numbers, even 007 or 4GB")


def reading_options(args: Namespace) -> dict[str, Any]:
    """The options above that were given, as arguments for `Table.load`."""
    names = (
        "encoding",
        "delimiter",
        "decimal",
        "header",
        "skip_lines",
        "missing",
        "text",
        "number",
    )
    given = {name: getattr(args, name, None) for name in names}
    if given["delimiter"] in ("tab", "\\t"):
        given["delimiter"] = "\t"
    return {name: value for name, value in given.items() if value not in (None, [])}


COMMANDS: dict[str, tuple[str, Callable[[Parser], None]]] = {
    "list": ("list the chapters", lambda parser: None),
    "run": ("run a chapter's lesson", add_run_options),
    "practice": ("write a chapter's key functions yourself", add_practice_options),
    "report": ("write one lesson, or all, as illustrated HTML pages", add_report_options),
    "site": ("write those pages with Python inside, for any static host", add_site_options),
    "train": ("fit a model to your own CSV file, and score it", add_train_options),
    "compare": ("rank every model on your own CSV file", add_compare_options),
    "predict": ("add a saved pipeline's predictions to a CSV file's rows", add_predict_options),
    "evaluate": ("score a saved pipeline on a CSV file that has labels", add_evaluate_options),
    "explain": ("describe a saved pipeline, or one of its predictions", add_explain_options),
    "serve": ("answer HTTP requests with saved pipelines", add_serve_options),
}
