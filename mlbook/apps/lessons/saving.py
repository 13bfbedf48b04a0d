"""Where a lesson saves its pipeline, so that it never replaces someone else's file."""

import os
import re

from mlbook.apps.lessons.loader import Loader
from mlbook.files.model_file import is_saved_by_lesson


def usual_path(loader: Loader, name: str) -> str:
    """The path for the pipeline of this name. Data other than the bundled has its own folder."""
    options = loader.options
    if loader.own_file:
        stem, _ = os.path.splitext(os.path.basename(loader.own_file))
        folder = _file_name(stem)
    elif options.chooses_columns or options.reading.get("missing"):
        folder = "chosen"
    elif loader.has_book_data:
        folder = "book"
    else:
        folder = ""
    return os.path.join(options.out, folder, f"{_file_name(name)}.pkl")


def free_path(path: str) -> str:
    """`path`, or one in a folder below it if a file is there that no lesson saved."""
    while os.path.lexists(path) and not is_saved_by_lesson(path):
        folder, file = os.path.split(path)
        path = os.path.join(folder, "lesson", file)
    return path


def _file_name(text: str) -> str:
    """A column's or a file's name with nothing in it that a path or a shell would act on."""
    return re.sub(r"\W", "_", text)[:60]
