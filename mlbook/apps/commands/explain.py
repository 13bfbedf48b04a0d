"""`mlbook explain`: a saved pipeline in words, or how it comes to one row's prediction."""

from argparse import Namespace
from typing import Any

from mlbook.apps.console import show_lines
from mlbook.apps.lessons.report import Report, print_block
from mlbook.apps.own_data.new_file import NewFile
from mlbook.apps.own_data.saved import load_pipeline
from mlbook.pipeline import FittedPipeline
from mlbook.probabilities import predict_both
from mlbook.support.display import show
from mlbook.support.errors import DataError, SettingError, some_of
from mlbook.support.settings import check_whole
from mlbook.table import Table


def main(args: Namespace) -> None:
    if (args.file is None) != (args.row is None):
        raise SettingError("to explain one row, give both FILE and --row N")
    fitted, report = load_pipeline(args.model), Report(print_block)
    if args.file is None:
        explain_pipeline(report, fitted)
    else:
        explain_row(report, fitted, one_row(NewFile(fitted, args), args.row))


def explain_pipeline(report: Report, fitted: FittedPipeline[Any]) -> None:
    if fitted.target:
        report.text(f"It predicts {fitted.target}.")
    columns_with: dict[tuple[str, ...], list[str]] = {}
    for name, markers in fitted.missing.items():
        columns_with.setdefault(markers, []).append(name)
    for markers, names in columns_with.items():
        report.text(f"It takes {some_of(markers)} for a blank in {some_of(names)}.")
    kinds = ", ".join(f"{name} ({kind})" for name, kind in fitted.kinds.items())
    report.text(f"This pipeline reads {kinds}. Then, in order:")
    print(show_lines(fitted.describe()))


def one_row(new: NewFile, number: int) -> Table:
    """The file's row of this number, counting from 1."""
    if new.n_rows == 0:
        raise DataError(f"{new.file.path} has a header but no rows")
    check_whole("--row, which counts from the first row under the header,", number, most=new.n_rows)
    blocks = (x for _, x in new.blocks())
    while number > len(x := next(blocks)):
        number -= len(x)
    return x.take([number - 1])


def explain_row(report: Report, fitted: FittedPipeline[Any], x: Table) -> None:
    unseen, rows = fitted.count_unseen(x), []
    for name, value in x.rows[0].as_dict().items():
        remark = " (never seen in training)" if name in unseen else ""
        rows.append([name, (show(value) or "(blank)") + remark])
    report.table(["column", "value"], rows)
    labels, probabilities = predict_both(fitted, x)
    if hasattr(fitted.model, "explain"):
        report.text("After the pipeline's steps, the model goes by this:")
        report.code(show_lines(fitted.model.explain(fitted.transform(x), 0)))
    report.text(f"Prediction: {show(labels[0])}")
    if probabilities:
        classes = map(show, fitted.classes)
        report.table(["class", "probability"], zip(classes, probabilities[0], strict=True))
