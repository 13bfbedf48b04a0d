"""`mlbook report`: lessons as illustrated HTML pages."""

import os
from argparse import Namespace
from importlib.util import find_spec

from mlbook.apps.catalog import CHAPTERS, find_chapter
from mlbook.apps.commands.run import lesson_options
from mlbook.apps.lessons.report import Block
from mlbook.apps.lessons.runner import run_chapter
from mlbook.apps.pages.page import chapter_page, index_page, page_name
from mlbook.files.writing import write_atomically
from mlbook.support.errors import SettingError


def main(args: Namespace) -> None:
    if not find_spec("matplotlib"):
        raise SettingError(
            "reports need matplotlib; run `make report`, or `pip install matplotlib`"
        )
    from mlbook.apps.drawing.canvas import to_svg as draw

    if not args.chapter and (args.data or args.target or args.features):
        raise SettingError("your own data needs a chapter, as in `mlbook report 03 --data FILE`")
    chapters = [find_chapter(args.chapter)] if args.chapter else [c for c in CHAPTERS if c.lesson]
    options = lesson_options(args, out=os.path.join(args.out, "model"))
    for chapter in chapters:
        if chapter.lesson is None:
            raise SettingError(f"chapter {chapter.number} has no lesson; read docs/tooling.md")
        blocks: list[Block] = []
        run_chapter(chapter, options, blocks.append)
        _write(args.out, page_name(chapter), chapter_page(chapter, blocks, draw))
    _write(args.out, "index.html", index_page(os.listdir(args.out)))


def _write(folder: str, name: str, html: str) -> None:
    write_atomically(os.path.join(folder, name), html.encode())
    print(f"Wrote {os.path.join(folder, name)}", flush=True)
