"""The commands and their options."""

from argparse import ArgumentParser, HelpFormatter, Namespace
from collections.abc import Callable
from functools import partial
from typing import Any, NoReturn

from mlbook.core.errors import SettingError


class Parser(ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        super().__init__(formatter_class=partial(HelpFormatter, width=100), **settings)

    def error(self, message: str) -> NoReturn:
        raise SettingError(f"{message}; see `{self.prog} --help`")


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


def add_lesson_options(parser: Parser) -> None:
    add = parser.add_argument
    add("chapter", nargs="?", default="", help="a chapter's number, such as 08")
    add("--data", metavar="FILE", help="your own CSV file in place of the bundled one")
    add("--full", action="store_true", help="the article's full size (17 and 18)")
    add("--target", metavar="COL", help="the label's column (07, 09, 12 and 13)")
    add("--features", metavar="COL", nargs="+", help="the features' columns (the same four)")
    add_reading_options(parser)


def add_reading_options(parser: Parser) -> None:
    add = parser.add_argument_group("reading the CSV file").add_argument
    add("--encoding", default="utf-8", help="such as cp932 for Japanese Excel (default: utf-8)")
    add(
        "--delimiter", metavar="CHAR", type=_delimiter, help="a character or 'tab' (default: found)"
    )
    add("--decimal", metavar="MARK", help="'.' or ',' (default: found)")
    add("--missing", metavar="WORD", action="append", default=[], help="a word that means blank")
    add("--text", metavar="COL", action="append", default=[], help="a column to keep as text")


def reading_options(args: Namespace) -> dict[str, Any]:
    """The options above, as arguments for `Table.load`."""
    return {
        name: getattr(args, name)
        for name in ("encoding", "delimiter", "decimal", "missing", "text")
    }


def _delimiter(text: str) -> str:
    return "\t" if text in ("tab", "\\t") else text


COMMANDS: dict[str, tuple[str, Callable[[Parser], None]]] = {
    "list": ("list the chapters", lambda parser: None),
    "run": ("run a chapter's lesson", add_run_options),
}
