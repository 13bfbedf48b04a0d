"""`mlbook run`: find a chapter's lesson and run it."""

from collections.abc import Callable

from mlbook import SettingError, fast
from mlbook.apps.catalog import TAKE_COLUMNS, Chapter, import_from_chapter
from mlbook.apps.lessons.lesson import Lesson, Options
from mlbook.apps.lessons.report import Block, Report

REDUCED = ("17", "18", "A")  # the lessons that heed `Options.reduced`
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
    import_from_chapter(chapter, "lesson").run(Lesson(emit, options, chapter))
    if fast.used:
        Report(emit).text(QUICK_STEPS)
