"""Reading the file that `train` or `compare` was given, as rows that have a label."""

from argparse import Namespace
from shlex import quote
from typing import NamedTuple

from mlbook import DataError, Table
from mlbook.apps.own_data.codes import about_code, labels_lost, unmatched_markers
from mlbook.apps.own_data.new_file import open_file
from mlbook.apps.own_data.text_columns import compact_dates
from mlbook.files.blanks import check_labels
from mlbook.files.columns import rules_for, type_columns
from mlbook.files.numeric import Rule
from mlbook.files.sheet import CsvFile
from mlbook.support.cells import Kind, Label, Labels
from mlbook.support.display import counted

FEWEST_ROWS = 10


class Named(NamedTuple):
    """The columns that each option names, as the file spells them."""

    target: str
    group: str | None
    time: str | None
    drop: list[str]
    keep: list[str]
    text: list[str]
    words: list[str]
    number: list[str]


class Labelled(NamedTuple):
    """The labels `t`, and every other column of their rows."""

    table: Table
    t: list[Label]
    named: Named
    dropped: list[str]
    compact: list[str]  # dates such as 20260131, which are read as text
    rules: dict[str, Rule]  # by which each of the file's columns was read
    unlabelled: int
    remarks: list[str]  # on what may be a surprise
    idle: dict[str, str]  # each option that changed nothing, and why


def read_labelled(args: Namespace) -> Labelled:
    """A dropped column is read too, as text, since dates or an ID still tie their rows together."""
    file = open_file(args)
    named = named_columns(args, file)
    target = named.target
    dropped = [name for name in named.drop if name != target]
    kinds: dict[str, Kind | None] = {n: "text" if n in dropped else None for n in file.names}
    rules = rules_for(file, kinds, args.missing, named.text, set(named.number) - set(dropped))
    sheet = file.whole()
    columns, rules = type_columns(sheet, rules, args.decimal)
    if rules[target].kind != "text":
        check_labels(target, columns[target])

    table = Table.of_typed(columns)
    if unlabelled := table.cells(target).count(None):
        table = table.filter(lambda row: not row.missing(target))
    t, table = table.column(target), table.drop(target)
    lost = labels_lost(args.missing, sheet, rules[target])
    if shortage := too_little_to_learn(args.file, target, t):
        raise DataError(". ".join([shortage, *lost]))
    if target not in named.number and (question := about_code(target, t)):
        raise DataError(question)

    compact = compact_dates(all_but(table, named.number))
    rules |= {name: rules[name]._replace(unit=None) for name in compact}
    unmatched = unmatched_markers(args.missing, sheet, file.names)
    idle = {f"--missing {quote(word)}": "no cell holds it" for word in unmatched}
    table = table.with_columns(compact)
    return Labelled(table, t, named, dropped, list(compact), rules, unlabelled, lost, idle)


def named_columns(args: Namespace, file: CsvFile) -> Named:
    def find_all(names: list[str]) -> list[str]:
        return [file.find(name) for name in names]

    return Named(
        target=file.find(args.target),
        group=file.find(args.group) if args.group else None,
        time=file.find(args.time) if args.time else None,
        drop=find_all(args.drop),
        keep=find_all(args.keep),
        text=find_all(args.text),
        words=find_all(args.words),
        number=find_all(args.number),
    )


def all_but(table: Table, names: list[str]) -> Table:
    """The table without whichever of these columns it has."""
    return table.drop(name for name in table.names if name in names)


def too_little_to_learn(path: str, target: str, t: Labels) -> str | None:
    """What is wrong with the labels as a whole, if anything."""
    if len(t) < FEWEST_ROWS:
        return (
            f"{path} has {counted(len(t), 'row')} with a value for {target!r}; "
            f"training and testing need at least {FEWEST_ROWS}"
        )
    if len(set(t)) == 1:
        return f"{target!r} is {t[0]!r} in every row that has it, so there is nothing to learn"
    return None
