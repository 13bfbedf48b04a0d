"""`mlbook report`: lessons as illustrated HTML pages."""

import os
from argparse import Namespace

from mlbook.apps.catalog import find_chapter
from mlbook.apps.commands.run import lesson_options
from mlbook.apps.lessons.lesson import Options
from mlbook.support.errors import SettingError
from mlbook.support.extras import PACKAGES, require


def main(args: Namespace) -> None:
    require(*PACKAGES)
    from mlbook.apps.pages.book import write_book

    is_one_file = args.data and not os.path.isdir(args.data)
    if not args.chapter and (is_one_file or args.target or args.features):
        raise SettingError("your own data needs a chapter, as in `mlbook report 03 --data FILE`")
    only = find_chapter(args.chapter) if args.chapter else None
    write_book(args.out, only, lesson_options(args, out=Options().out))
