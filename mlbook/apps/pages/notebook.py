"""A lesson in a notebook's cell."""

import os
import re
from collections.abc import Sequence
from html import escape, unescape

from mlbook.apps.catalog import find_chapter
from mlbook.apps.lessons.lesson import Options
from mlbook.apps.lessons.runner import run_chapter
from mlbook.apps.pages.blocks import Writer
from mlbook.apps.pages.links import prose
from mlbook.apps.pages.page import stylesheet
from mlbook.apps.pages.reading import reading_list, summary
from mlbook.support.extras import require
from mlbook.words.html import NOT_MATHEMATICS


class ShownLesson:
    """A lesson's run, which a notebook displays when it is the last thing in a cell."""

    def __init__(self, title: str, parts: Sequence[str]) -> None:
        self.title, self.parts = title, parts

    def _repr_html_(self) -> str:
        body = "\n".join([f"<h1>{escape(self.title)}</h1>", *self.parts])
        return f'{stylesheet("lesson.css")}<div class="mlbook {NOT_MATHEMATICS}">{body}</div>'

    def __repr__(self) -> str:
        return f"<{self.title}. A notebook displays this; in a terminal, use `mlbook run`>"


def _with_images(html: str) -> str:
    """Each drawing as an image, because a notebook that is not trusted strips an <svg>."""
    from mlbook.figures.drawing.canvas import as_image

    drawing = re.compile(r'<div [^>]* aria-label="([^"]*)">(<svg.*?</svg>)\s*</div>', re.DOTALL)
    return drawing.sub(lambda found: as_image(found[2], unescape(found[1])), html)


def show_lesson(
    chapter: str | int,
    data: str | os.PathLike[str] | None = None,
    *,
    target: str | None = None,
    features: Sequence[str] | None = None,
    full: bool = False,
    edition: str = "ruby",
) -> ShownLesson:
    """Run a lesson, as in `show_lesson("08")`. The options are those of `mlbook run`."""
    found = find_chapter(str(chapter))
    if found.lesson is None:
        require("markdown_it")
        from mlbook.apps.pages.tooling import tooling

        title, html = tooling(lambda path: None)
        return ShownLesson(title, [html])

    require("matplotlib")
    names = [features] if isinstance(features, str) else features
    path = os.fspath(data) if data else None
    options = Options(path, full=full, target=target, features=names, edition=str(edition))
    writer = Writer(prose, for_phones=False)
    run_chapter(found, options, writer.add)
    writer.heading("Read the code")
    files = [f"<li>{prose(f'`{path}`: {note}')}</li>" for path, note in reading_list(found)]
    parts = list(map(_with_images, writer.parts))
    opening = f'<p class="summary">{prose(summary(found))}</p>'
    return ShownLesson(found.heading, [opening, *parts, f"<ol>{''.join(files)}</ol>"])
