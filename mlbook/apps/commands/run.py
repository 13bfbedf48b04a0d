"""`mlbook run`: one lesson, on the console."""

from argparse import Namespace

from mlbook.apps.arguments import reading_options
from mlbook.apps.catalog import find_chapter
from mlbook.apps.lessons.lesson import Options
from mlbook.apps.lessons.report import print_block
from mlbook.apps.lessons.runner import run_chapter


def main(args: Namespace) -> None:
    run_chapter(find_chapter(args.chapter), lesson_options(args, args.out), print_block)


def lesson_options(args: Namespace, out: str) -> Options:
    """The reader's choices. Features may be given as `a b` or as `a,b`."""
    features = [name.strip() for names in args.features or [] for name in names.split(",")]
    reading = reading_options(args)
    return Options(
        args.data, out, args.full, args.target, features, reading, args.edition, every_core=True
    )
