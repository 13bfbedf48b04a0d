"""`mlbook run`: find a chapter's lesson and run it."""

from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from mlbook import SettingError, fast
from mlbook.apps.catalog import TAKE_COLUMNS, Chapter
from mlbook.apps.lessons.lesson import Lesson, Options
from mlbook.apps.lessons.report import Block, Report

QUICK_STEPS = (
    "This run took quicker inner steps from mlbook/fast/, which give the same results. To run only "
    f"the code in mlbook/algorithms/, set {fast.SWITCH}=0 in the environment."
)


def run_chapter(chapter: Chapter, options: Options, emit: Callable[[Block], None]) -> None:
    """Run the lesson, passing each block of its report to `emit`."""
    for name in ("target", "features"):
        if getattr(options, name) and chapter.number not in TAKE_COLUMNS:
            raise SettingError(
                f"lesson {chapter.number} chooses its own columns; leave out --{name}"
            )
    if chapter.lesson is None:
        Report(emit).text(f"{chapter.heading}. It has no algorithm to run; read {chapter.text}.")
        return
    fast.used = False
    import_lesson(chapter).run(Lesson(emit, options, chapter))
    if fast.used:
        Report(emit).text(QUICK_STEPS)


def import_lesson(chapter: Chapter) -> ModuleType:
    """The lesson's module, which is in its folder in chapters/."""
    package = "mlbook.chapters" if find_spec("mlbook.chapters") else "chapters"
    return import_module(f"{package}.{chapter.lesson}.lesson")
