"""`mlbook list`: the chapters."""

from argparse import Namespace

from mlbook.apps.catalog import CHAPTERS


def main(args: Namespace) -> None:
    print("Run a chapter with `mlbook run 08`, and see `mlbook --help` for the other commands.\n")
    for chapter in CHAPTERS:
        print(f"{chapter.number:2}  {chapter.title}{chapter.note}")
