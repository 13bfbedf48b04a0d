"""Writes a figure as SVG, or to a file.

Text stays text in an SVG, so the browser's own fonts show Japanese.
"""

import io
import os
import re
from base64 import b64encode
from html import escape
from typing import Any
from warnings import catch_warnings, filterwarnings

from matplotlib import style

from mlbook.figures.drawing.key import GREY, INK, Key
from mlbook.figures.drawing.layout import key_of_all, lay_out
from mlbook.figures.kinds import Figure, Steps
from mlbook.files.writing import write_atomically
from mlbook.support.errors import SettingError

STYLE: Any = {
    "svg.fonttype": "none",
    "text.parse_math": False,  # a $ in a column's name is only a $
    "font.family": "DejaVu Sans",
    "font.size": 11,
    "axes.titlesize": 11,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.formatter.useoffset": False,
    "axes.formatter.limits": (-5, 7),
    "legend.frameon": False,
    **dict.fromkeys(["text.color", "axes.labelcolor", "xtick.labelcolor", "ytick.labelcolor"], INK),
    **dict.fromkeys(["axes.edgecolor", "xtick.color", "ytick.color"], GREY),
    **dict.fromkeys(["figure.facecolor", "axes.facecolor", "savefig.facecolor"], "white"),
}
NO_METADATA: dict[str, Any] = {  # so that the same figure always gives the same bytes
    "svg": dict.fromkeys(["Date", "Creator", "Format", "Type"]),
    "png": {},
    "pdf": {"CreationDate": None},
}


def to_svg(
    figure: Figure, narrow: bool = False, titled: bool = False, key: Key | None = None
) -> str:
    """The figure as an <svg> element, with no style that could reach the page around it."""
    svg = _render(figure, "svg", narrow, titled, key).decode()
    svg = re.sub(r"<defs>\s*<style.*?</defs>", "", svg[svg.index("<svg") :], count=1, flags=re.S)
    svg = re.sub(r'<g id="\w+_\d+"', "<g", svg).replace("<svg", '<svg stroke-linejoin="round"', 1)
    return svg.replace("'DejaVu Sans'", "system-ui, sans-serif")


def frames_as_svg(steps: Steps) -> list[str]:
    """Each frame under its title. All have the same key, so that only what changes moves."""
    with style.context(["default", STYLE]):
        key = key_of_all(steps.frames)
    return [to_svg(frame, titled=True, key=key) for frame in steps.frames]


def as_image(svg: str, alternative: str) -> str:
    """An <svg> as an <img>, which a notebook shows even when it is not trusted."""
    source = f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
    return f'<img src="{source}" alt="{escape(alternative)}" style="max-width:100%">'


def save(figure: Figure, path: str | os.PathLike[str]) -> None:
    kind = os.path.splitext(path)[1][1:].lower()
    if kind not in NO_METADATA:
        raise SettingError(f"cannot save a figure as {path}; end the name in .svg, .png or .pdf")
    if kind == "svg":
        write_atomically(path, to_svg(figure, titled=True).encode())
    else:
        write_atomically(path, _render(figure, kind, narrow=False, titled=True))


def _render(figure: Figure, kind: str, narrow: bool, titled: bool, key: Key | None = None) -> bytes:
    # The ids in an SVG come from the salt: the same on every run, and not those of another figure.
    salt: Any = {"svg.hashsalt": f"{figure.title} {narrow}"}
    with style.context(["default", STYLE, salt]), catch_warnings():  # not the user's own settings
        if kind == "svg":
            filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        file = io.BytesIO()
        canvas = lay_out(figure, narrow, titled, key)
        canvas.savefig(file, format=kind, dpi=200, metadata=NO_METADATA[kind])
    return file.getvalue()
