"""`mlbook run`: find a chapter's lesson and run it."""

from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from mlbook.apps.catalog import Chapter
from mlbook.apps.lessons.lesson import Lesson, Options
from mlbook.apps.lessons.report import Block, Report
from mlbook.support.errors import SettingError


def run_chapter(chapter: Chapter, options: Options, emit: Callable[[Block], None]) -> None:
    """Run the lesson, passing each block of its report to `emit`."""
    for name in ("target", "features"):
        if getattr(options, name) and not chapter.takes_columns:
            raise SettingError(
                f"lesson {chapter.number} chooses its own columns; leave out --{name}"
            )
    if chapter.lesson is None:
        Report(emit).text(f"{chapter.heading}. It has no algorithm to run; read docs/tooling.md.")
    else:
        import_lesson(chapter).run(Lesson(emit, options, chapter.book))


def import_lesson(chapter: Chapter) -> ModuleType:
    """The lesson's module, which is a file in chapters/."""
    package = "mlbook.chapters" if find_spec("mlbook.chapters") else "chapters"
    return import_module(f"{package}.{chapter.lesson}")
