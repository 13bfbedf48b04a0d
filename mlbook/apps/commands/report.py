"""`mlbook report`: lessons as illustrated HTML pages."""

import os
from argparse import Namespace
from functools import partial

from mlbook.apps.catalog import CHAPTERS, find_chapter
from mlbook.apps.commands.run import lesson_options
from mlbook.apps.cores import map_on_cores
from mlbook.apps.pages.folder import check_pages, write_pages
from mlbook.apps.pages.links import page_name
from mlbook.apps.pages.page import index_page
from mlbook.support.errors import SettingError
from mlbook.support.extras import PACKAGES, require


def main(args: Namespace) -> None:
    require(*PACKAGES)
    from mlbook.apps.pages.site import chapter_pages, page_not_run

    is_one_file = args.data and not os.path.isdir(args.data)
    if not args.chapter and (is_one_file or args.target or args.features):
        raise SettingError("your own data needs a chapter, as in `mlbook report 03 --data FILE`")
    every = {page_name(chapter): chapter for chapter in CHAPTERS}
    chapters = [find_chapter(args.chapter)] if args.chapter else list(every.values())
    check_pages(args.out, ["index.html", *map(page_name, chapters)])  # before any lesson runs
    options = lesson_options(args, out=os.path.join(args.out, "model"))
    options = options._replace(every_core=len(chapters) == 1)  # or else each core has a chapter
    for pages in map_on_cores(partial(chapter_pages, options=options), chapters):
        write_pages(args.out, pages)
        print(f"Wrote {os.path.join(args.out, next(iter(pages)))}", flush=True)
    for name, chapter in every.items():
        if not os.path.exists(os.path.join(args.out, name)):
            stand_in = {name: page_not_run(chapter)} if chapter.lesson else None
            write_pages(args.out, stand_in or chapter_pages(chapter, options))
    write_pages(args.out, {"index.html": index_page()})
    print(f"Wrote {os.path.join(args.out, 'index.html')}")
