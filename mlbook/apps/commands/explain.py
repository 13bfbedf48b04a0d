"""`mlbook explain`: a saved pipeline in words, or how it comes to one row's prediction."""

from argparse import Namespace
from collections.abc import Mapping
from typing import Any

from mlbook import FittedPipeline, Table
from mlbook.apps.console import show_lines
from mlbook.apps.lessons.report import Report, print_block
from mlbook.apps.own_data.new_file import NewFile
from mlbook.apps.own_data.saved import load_pipeline
from mlbook.probabilities import predict_both
from mlbook.support.cells import Label
from mlbook.support.display import listed, shortened, show
from mlbook.support.errors import DataError, SettingError, some_of
from mlbook.support.settings import check_whole

MOST_COLUMNS = 20
MOST_CLASSES = 8
LONGEST_VALUE = 80


def main(args: Namespace) -> None:
    if (args.file is None) != (args.row is None):
        raise SettingError("to explain one row, give both FILE and --row N")
    fitted, report = load_pipeline(args.model), Report(print_block)
    if args.file is None:
        explain_pipeline(report, fitted)
    else:
        new = NewFile(fitted, args)
        block, row = block_with_row(new, args.row)
        explain_row(report, new.fitted, block.take([row]))


def explain_pipeline(report: Report, fitted: FittedPipeline[Any]) -> None:
    if fitted.target:
        report.text(f"It predicts {fitted.target}.")
    columns_with: dict[tuple[str, ...], list[str]] = {}
    for name, markers in fitted.missing.items():
        columns_with.setdefault(markers, []).append(name)
    for markers, names in columns_with.items():
        report.text(f"It takes {some_of(markers)} for a blank in {some_of(names)}.")
    kinds = listed((f"{name} ({kind})" for name, kind in fitted.kinds.items()), MOST_COLUMNS)
    report.text(f"This pipeline reads {kinds}. Then, in order:")
    print(show_lines(fitted.describe()))


def block_with_row(new: NewFile, number: int) -> tuple[Table, int]:
    """The block that holds the file's row of this number, counting from 1, and its place there."""
    if new.n_rows == 0:
        raise DataError(f"{new.file.path} has a header but no rows")
    check_whole("--row, which counts from the first row under the header,", number, most=new.n_rows)
    blocks = (x for _, x in new.blocks())
    while number > len(x := next(blocks)):
        number -= len(x)
    return x, number - 1


def explain_row(report: Report, fitted: FittedPipeline[Any], x: Table) -> None:
    unseen, rows = fitted.count_unseen(x), []
    shown = sorted(x.names, key=lambda name: name not in unseen)[:MOST_COLUMNS]
    for name in [name for name in x.names if name in shown]:
        value = shortened(x.cells(name)[0], LONGEST_VALUE, "...") or "(blank)"
        rows.append([name, f"{value} (never seen in training)" if name in unseen else value])
    if len(x.names) > len(shown):
        rows.append([f"({len(x.names) - len(shown):,} more)", ""])
    report.table(["column", "value"], rows)
    labels, probabilities = predict_both(fitted, x)
    if hasattr(fitted.model, "explain"):
        report.text("After the pipeline's steps, the model goes by this:")
        report.code(show_lines(fitted.model.explain(fitted.transform(x), 0)))
    else:
        report.text("This kind of model has no short reason to give for one prediction.")
    report.text(f"Prediction: {show(labels[0])}")
    if probabilities:
        tell_probabilities(report, dict(zip(fitted.classes, probabilities[0], strict=True)))


def tell_probabilities(report: Report, chances: Mapping[Label, float]) -> None:
    """Every class in order or, if there are many, the likeliest first and the rest as one."""
    rows = [(show(label), chance) for label, chance in chances.items()]
    if len(rows) > MOST_CLASSES + 1:
        rows.sort(key=lambda row: -row[1])
        rest = [chance for _, chance in rows[MOST_CLASSES:]]
        rows[MOST_CLASSES:] = [(f"({len(rest)} others)", sum(rest))]
    report.table(["class", "probability"], rows)
