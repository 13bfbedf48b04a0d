"""How a table shows itself, on a terminal and in a notebook."""

from mlbook.support.display import align, counted
from mlbook.table import Table
from mlbook.words.html import table_html

PREVIEW_ROWS = 10


def table_text(table: Table) -> str:
    more = "...\n" if len(table) > PREVIEW_ROWS else ""
    size = f"{counted(len(table), 'row')}, {counted(len(table.names), 'column')}"
    return f"{align(table.names, table.head(PREVIEW_ROWS).tuples(table.names))}\n{more}({size})"


def table_page(table: Table) -> str:
    return table_html({name: table.cells(name) for name in table.names}, len(table))
