"""`mlbook list`: the chapters."""

from argparse import Namespace

from mlbook.apps.catalog import listing


def main(args: Namespace) -> None:
    print("Run a chapter with `mlbook run 08`, and see `mlbook --help` for the other commands.\n")
    print(listing())
