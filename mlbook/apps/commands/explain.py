"""`mlbook explain`: a saved pipeline in words, or how it comes to one row's prediction."""

from argparse import Namespace
from typing import Any

from mlbook.apps.lessons.report import Report, print_block
from mlbook.apps.own_data.saved import load_pipeline, read_for
from mlbook.pipeline import FittedPipeline
from mlbook.support.display import show
from mlbook.support.errors import SettingError
from mlbook.support.settings import check_whole
from mlbook.table import Table


def main(args: Namespace) -> None:
    if (args.file is None) != (args.row is None):
        raise SettingError("to explain one row, give both FILE and --row N")
    fitted, report = load_pipeline(args.model), Report(print_block)
    if args.file is None:
        kinds = ", ".join(f"{name} ({kind})" for name, kind in fitted.kinds.items())
        report.text(f"This pipeline reads {kinds}. Then, in order:")
        print(fitted.describe())
        return
    _, x = read_for(fitted, args)
    check_whole("--row, which counts from the first row under the header,", args.row, most=len(x))
    explain_row(report, fitted, x.take([args.row - 1]))


def explain_row(report: Report, fitted: FittedPipeline[Any], x: Table) -> None:
    report.table(
        ["column", "value"], [[n, show(v) or "(blank)"] for n, v in x.rows[0].as_dict().items()]
    )
    if hasattr(fitted.model, "explain"):
        report.text("After the pipeline's steps, the model goes by this:")
        report.code(fitted.model.explain(fitted.transform(x), 0))
    report.text(f"Prediction: {show(fitted.predict(x)[0])}")
    if fitted.has_probabilities:
        report.table(
            ["class", "probability"],
            zip(map(show, fitted.classes), fitted.predict_proba(x)[0], strict=True),
        )
