"""A lesson in a notebook's cell."""

import os
from collections.abc import Sequence
from html import escape

from mlbook.apps.catalog import find_chapter
from mlbook.apps.lessons.lesson import Options
from mlbook.apps.pages.blocks import Writer
from mlbook.apps.pages.links import prose
from mlbook.apps.pages.page import stylesheet
from mlbook.support.extras import PACKAGES, require
from mlbook.words.html import NOT_MATHEMATICS


class ShownLesson:
    """A chapter's text and results, which a notebook displays if it comes last in a cell."""

    def __init__(self, title: str, html: str) -> None:
        self.title, self.html = title, html

    def _repr_html_(self) -> str:
        body = f"<h1>{escape(self.title)}</h1>\n{self.html}"
        return f'{stylesheet("lesson.css")}<div class="mlbook {NOT_MATHEMATICS}">{body}</div>'

    def __repr__(self) -> str:
        return f"<{self.title}. A notebook displays this; in a terminal, use `mlbook run`>"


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
    require(*PACKAGES)
    from mlbook.apps.pages.chapter import whole_chapter

    names = [features] if isinstance(features, str) else features
    path = os.fspath(data) if data else None
    options = Options(path, full=full, target=target, features=names, edition=str(edition))
    writer = Writer(prose, in_notebook=True)
    text = whole_chapter(found, options, writer, page_for=lambda path: None)
    return ShownLesson(text.title, text.html)
