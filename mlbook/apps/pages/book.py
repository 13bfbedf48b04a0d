"""Writing the book's pages to a folder, for `mlbook report` and `mlbook site`."""

import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from mlbook.apps.catalog import CHAPTERS, Chapter
from mlbook.apps.cores import map_on_cores
from mlbook.apps.lessons.lesson import Options
from mlbook.apps.pages.cache import FOLDER, Cache
from mlbook.apps.pages.folder import check_pages, write_pages
from mlbook.apps.pages.index import index_page
from mlbook.apps.pages.links import page_name
from mlbook.apps.pages.site import chapter_pages, manual_pages, page_not_run


def write_book(folder: str, only: Chapter | None, options: Options, is_live: bool = False) -> None:
    """Write one chapter or all, the manual and the index. If `is_live`, they load Python."""
    every = list({page_name(chapter): chapter for chapter in CHAPTERS}.values())
    chapters = [only] if only else every
    shared = {"index.html": index_page(is_live), **manual_pages()}
    check_pages(folder, [*shared, *map(page_name, chapters)])  # before any lesson runs
    options = options._replace(every_core=bool(only))  # or else each core has a chapter
    kept = Cache(Path(folder, FOLDER).absolute())
    make_pages = partial(chapter_pages, options=options, is_live=is_live, cache=kept)
    for pages in map_on_cores(make_pages, chapters):
        write_pages(folder, pages)
        print(f"Wrote {os.path.join(folder, next(iter(pages)))}", flush=True)
    _write_stand_ins(folder, every, is_live)
    write_pages(folder, shared)
    print(f"Wrote {os.path.join(folder, 'index.html')}", flush=True)


def _write_stand_ins(folder: str, chapters: Sequence[Chapter], is_live: bool) -> None:
    """Give every chapter that has no page yet a page, so that no link leads nowhere."""
    for chapter in chapters:
        if os.path.exists(os.path.join(folder, page_name(chapter))):
            continue
        if chapter.lesson:
            write_pages(folder, {page_name(chapter): page_not_run(chapter, is_live)})
        else:
            write_pages(folder, chapter_pages(chapter, Options()))
