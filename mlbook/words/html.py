"""How tables, trees, pipelines and scores display in a notebook: as HTML, escaped and cut to size.

Nothing here sets a colour of text or a style outside its own element, so any theme suits it.
"""

from collections.abc import Sequence
from html import escape
from math import fsum
from typing import Any

from mlbook.evaluation.confusion import ConfusionMatrix
from mlbook.evaluation.cross_validation import CrossValidation, Metric
from mlbook.evaluation.metrics import accuracy, mean_absolute_error, root_mean_squared_error
from mlbook.support.cells import Cell
from mlbook.support.display import counted, holds_figures, shortened
from mlbook.table import Table
from mlbook.words.outline import outline
from mlbook.words.steps import describe_part

MOST_ROWS, MOST_COLUMNS, MOST_LETTERS, MOST_LINES, TREE_DEPTH = 10, 20, 80, 20, 4
NOT_MATHEMATICS = "tex2jax_ignore mathjax_ignore"  # so that a notebook leaves "$5 to $9" as it is
CODE = "margin:0.2em 0 0.6em;white-space:pre-wrap;font-family:monospace"
RULE = "border-left:1px solid #8888;padding-left:1em"


def table_html(table: Table) -> str:
    """The first rows of the first columns, and the size of the whole. A short table is whole."""
    columns, length = table.names, len(table)
    names = columns[:MOST_COLUMNS]
    count = length if length <= 2 * MOST_ROWS else MOST_ROWS
    rows = table.select(names).head(count).tuples(names)
    cut = []
    if count < length:
        cut.append(counted(count, "row"))
    if len(names) < len(columns):
        cut.append(counted(len(names), "column"))
    shown = f"; the first {' and '.join(cut)} are shown" if cut else ""
    size = f"{counted(length, 'row')}, {counted(len(columns), 'column')}{shown}"
    return _display(_table(names, rows), size)


def confusion_html(matrix: ConfusionMatrix) -> str:
    """A row for each actual class, and a column for each predicted one."""
    classes, counts = matrix.classes, matrix.counts
    shown = classes[:MOST_COLUMNS]
    cells: list[list[Cell]] = [list(row[: len(shown)]) for row in counts[: len(shown)]]
    note = ""
    if len(shown) < len(classes):
        note = f"The first {len(shown)} of {len(classes):,} classes."
    if len(classes) == 2:
        (tn, fp), (fn, tp) = counts
        cells = [[f"TN {tn}", f"FP {fp}"], [f"FN {fn}", f"TP {tp}"]]
        note = f"The positive class is {shortened(classes[1], MOST_LETTERS)}."
    rows = [[label, *row] for label, row in zip(shown, cells, strict=True)]
    return _display(_table(["actual \\ predicted", *shown], rows, named=True), note)


def folds_html(result: CrossValidation) -> str:
    """A column for each usual metric, with its score on each fold and then their mean."""
    metrics: dict[str, Metric] = {"MAE": mean_absolute_error, "RMSE": root_mean_squared_error}
    if result.trials[0].classes or isinstance(result.trials[0].actual[0], str):
        metrics = {"accuracy": accuracy}
    scores = {name: result.scores(metric) for name, metric in metrics.items()}
    folds = list(zip(*scores.values(), strict=True))
    rows = [[i, *(f"{s:z.4f}" for s in fold)] for i, fold in enumerate(folds[:MOST_LINES], 1)]
    means = [f"{fsum(each) / len(each):z.4f}" for each in scores.values()]
    note = f"The first {len(rows)} of {len(folds):,} folds, and the mean of all."
    table = _table(["fold", *scores], [*rows, ["mean", *means]], named=True)
    return _display(table, note if len(rows) < len(folds) else "")


def tree_html(fitted: Any) -> str:
    """A tree's first questions, with what follows from each answer indented below it."""
    tree = getattr(fitted, "tree", fitted)
    branches, nodes = outline(tree.root, TREE_DEPTH, {}, {}), tree.nodes
    html = []
    for branch, next_depth in zip(branches, [*(b.depth for b in branches[1:]), 0], strict=True):
        line = _text(branch.answer)
        if branch.outcome:
            line += f" → <b>{_text(branch.outcome)}</b> ({_text(branch.detail)})"
        html.append(f"<div>{line}</div>")
        if next_depth > branch.depth:
            html.append(f'<div style="{RULE}">')
        else:
            html.append("</div>" * (branch.depth - next_depth))
    is_cut = len(branches) < len(nodes)
    note = f"The first {TREE_DEPTH} questions of a tree with {len(nodes) // 2 + 1:,} leaves."
    return _display("".join(html), note if is_cut else "")


def pipeline_html(pipeline: Any) -> str:
    """Each step and then the model, fitted or not: its name, and what it says of itself."""
    items = []
    for part in [*pipeline.steps, pipeline.model]:
        lines = describe_part(part).split("\n")
        kept = [_text(line, 5 * MOST_LETTERS) for line in lines[:MOST_LINES]]
        if len(kept) < len(lines):
            kept.append(f"… and {counted(len(lines) - len(kept), 'more line')}")
        words = "\n".join(kept)
        items.append(
            f"<li><b>{_text(type(part).__name__.removeprefix('Fitted'))}</b>"
            f'<pre style="{CODE};{RULE}">{words}</pre></li>'
        )
    return _display(f"<ol>{''.join(items)}</ol>")


def _display(html: str, note: str = "") -> str:
    below = f'<p style="opacity:0.75">{escape(note)}</p>' if note else ""
    return f'<div class="{NOT_MATHEMATICS}" style="overflow-x:auto">{html}{below}</div>'


def _table(header: Sequence[Cell], rows: Sequence[Sequence[Cell]], named: bool = False) -> str:
    """With `named`, the first cell of each row is its name."""
    sides = ["right" if holds_figures(r[j] for r in rows) else "left" for j in range(len(header))]

    def line(row: Sequence[Cell], headings: int) -> str:
        tags = ["th" if j < headings else "td" for j in range(len(row))]
        cells = zip(tags, sides, map(_text, row), strict=True)
        return "".join(
            f'<{tag} style="text-align:{side}">{text}</{tag}>' for tag, side, text in cells
        )

    body = "".join(f"<tr>{line(row, 1 if named else 0)}</tr>" for row in rows)
    head = f"<thead><tr>{line(header, len(header))}</tr></thead>"
    return f'<table style="white-space:nowrap">{head}<tbody>{body}</tbody></table>'


def _text(value: Cell, most: int = MOST_LETTERS) -> str:
    return escape(shortened(value, most))
