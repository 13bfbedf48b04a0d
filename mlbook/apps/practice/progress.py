"""How far each worksheet in practice/ has got. One is marked again only if it has changed."""

import json
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from mlbook.apps.practice.exercises import Practice
from mlbook.apps.practice.host import mark_file
from mlbook.apps.practice.marks import Marks
from mlbook.files.writing import write_atomically

FOLDER = Path("practice")


class Progress(NamedTuple):
    digest: str = ""  # of the file that was marked
    passing: tuple[str, ...] = ()
    summary: str = "not begun"
    has_seen_lesson: bool = False


def path_of(practice: Practice) -> Path:
    return Path(practice.path)


def progress_of(practice: Practice) -> Progress:
    """The worksheet's progress as it now stands."""
    if not path_of(practice).exists():
        return Progress()
    if (kept := recall(practice)).digest == digest_of(practice):
        return kept
    return mark_and_keep(practice, quiet=True)[1]


def mark_and_keep(practice: Practice, quiet: bool = False) -> tuple[Marks, Progress]:
    digest = digest_of(practice)  # first, since the file may be saved again while it is marked
    marks = mark_file(practice, path_of(practice), quiet)
    seen = recall(practice).has_seen_lesson
    progress = Progress(digest, tuple(marks.passing), marks.summary, seen)
    keep(practice, progress)
    return marks, progress


def digest_of(practice: Practice) -> str:
    return sha256(path_of(practice).read_bytes()).hexdigest()


def recall(practice: Practice) -> Progress:
    """What was last kept. If that is lost or damaged, marking makes it again."""
    with suppress(OSError, ValueError, TypeError):
        return Progress(**json.loads(_record_of(practice).read_bytes()))
    return Progress()


def keep(practice: Practice, progress: Progress) -> None:
    write_atomically(_record_of(practice), json.dumps(progress._asdict()).encode())


def _record_of(practice: Practice) -> Path:
    return FOLDER / ".progress" / f"{practice.name}.json"
