"""`mlbook run`: one lesson, on the console."""

import os
from argparse import Namespace

from mlbook.apps.arguments import reading_options
from mlbook.apps.catalog import find_chapter, locate
from mlbook.apps.lessons.lesson import Options
from mlbook.apps.lessons.report import print_block
from mlbook.apps.lessons.runner import run_chapter
from mlbook.support.display import show


def main(args: Namespace) -> None:
    chapter = find_chapter(args.chapter)
    run_chapter(chapter, lesson_options(args, args.out), print_block)
    if chapter.lesson:
        path = locate(chapter.text).removeprefix(os.getcwd() + os.sep)
        print(f"The method is explained in {show(path)}")


def lesson_options(args: Namespace, out: str) -> Options:
    """The reader's choices. Features may be given as `a b` or as `a,b`."""
    features = [name.strip() for names in args.features or [] for name in names.split(",")]
    reading = reading_options(args)
    return Options(
        args.data, out, args.full, args.target, features, reading, args.edition, every_core=True
    )
