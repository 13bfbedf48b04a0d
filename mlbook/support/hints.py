"""Our way of doing what pandas and scikit-learn spell differently. The errors here name it."""

from collections.abc import Callable
from dataclasses import is_dataclass
from functools import wraps
from typing import Any, NoReturn, TypeVar, cast

from mlbook.support.errors import ColumnError, MlbookError, some_of

Method = TypeVar("Method", bound=Callable[..., Any])
HINTS = {
    "columns keys": "table.names",
    "info dtypes dtype nunique": "table.describe()",
    "isna isnull notna notnull count": "table.count_missing(), or table.dropna()",
    "iloc loc at iat tail index": 'table.take([0, -1]), table.rows[0]["a"] or table.filter(...)',
    "iterrows itertuples": "for row in table.rows",
    "values to_numpy to_dict tolist to_list": 'table.tuples(["a", "b"]), or list(table["a"])',
    "query where isin between mask": 'table.filter(lambda row: row["a"] == 1)',
    "groupby agg pivot_table": 'table.summarize("group", average=("a", mean))',
    "assign apply map replace astype rename str round": (
        'table = table.with_columns({"new": [f(cell) for cell in table["a"]]})'
    ),
    "mean median quantile min max sum": 'a function, as in {name}(table.dropna("a")["a"])',
    "std var": 'deviation(table.dropna("a")["a"], ddof=1)',
    "unique mode drop_duplicates": 'table.value_counts("a")',
    "drop dropna sort_values value_counts": 'table.{name}("a"), which gives a new table',
    "corr describe head": 'table[["a", "b"]].{name}()',
    "sample": "table.sample(5, seed=1)",
    "sort nlargest nsmallest": 'table.sort_values("a", ascending=False).head(5)',
    "fillna": "MeanImputer().fit(table).transform(table), or MostFrequent for text",
    "merge": 'table.join(other, on="a")',
    "copy reset_index": "the table itself, which never changes and has no index",
    "plot hist boxplot": 'plot_histogram(table, "a"), or plot_scatter(table, "a", "b")',
    "to_csv read_csv": "table.save(path), or Table.load(path)",
    "fitted.score": "accuracy(t, fitted.predict(x)), or r2_score for a regression",
    "fitted.fit fitted.fit_transform": "the step or model that it was fitted from",
    "fitted.feature_importances_": "plot_importances(fitted)",
    "fitted.named_steps": "fitted.steps, and fitted.model",
}
_BY_NAME = {name: way for names, way in HINTS.items() for name in names.split()}


class HabitError(MlbookError, AttributeError, TypeError):
    """What was asked for is spelled another way. To `hasattr`, it is simply not there."""


def our_way(name: str) -> str:
    """The hint for a name, to end a message with.

    >>> our_way("columns")
    'use table.names'
    """
    return "use " + _BY_NAME[name].replace("{name}", name)


def no_attribute(owner: object, name: str) -> NoReturn:
    """A `__getattr__` that finds nothing, and names our way if there is one."""
    missing = f"{type(owner).__name__} has no attribute {name!r}"
    if name in vars(owner).get("_columns", ()):
        raise HabitError(f"{missing}; use table[{name!r}]")
    if (key := f"fitted.{name}" if is_dataclass(owner) else name) in _BY_NAME:
        raise HabitError(f"{missing}; {our_way(key)}")
    if is_dataclass(owner) and name.endswith("_") and not name.startswith("_"):
        ours = [each for each in dir(owner) if not each.startswith("_")]
        raise HabitError(f"{missing}; no name of ours ends in _, and it has {some_of(ours, 20)}")
    raise AttributeError(missing)


def hinting(method: Method) -> Method:
    """The same method, naming our way when it is given a keyword that it lacks, such as axis=."""
    name, known = method.__name__, method.__code__.co_varnames[: method.__code__.co_argcount]

    @wraps(method)
    def checked(*given: Any, **named: Any) -> Any:
        if unknown := [keyword for keyword in named if keyword not in known]:
            raise HabitError(f"{name} takes no {unknown[0]}=; {our_way(name)}")
        return method(*given, **named)

    return cast(Method, checked)


def no_assignment(*_: object) -> NoReturn:
    """A `__setitem__` for a Table."""
    raise HabitError(f"a Table never changes; {our_way('assign')}")


def _operator(name: str, like: str) -> Callable[[list[Any], Any], Any]:
    """What a list does with another list or an array. Anything else gets the hint for `like`."""

    def method(self: list[Any], other: Any) -> Any:
        if hasattr(other, "__array__"):
            return NotImplemented
        if isinstance(other, list) and hasattr(list, name):
            return getattr(list, name)(self, other)
        raise HabitError(f"a column is a list, which does not work cell by cell; {our_way(like)}")

    return method


class HintingList(list[Any]):
    """What `table["a"]` gives: a list, which names our way when it is taken for a Series."""

    __getattr__ = no_attribute
    __lt__, __le__ = _operator("__lt__", "mask"), _operator("__le__", "mask")
    __gt__, __ge__ = _operator("__gt__", "mask"), _operator("__ge__", "mask")
    __sub__ = __truediv__ = __pow__ = _operator("__sub__", "assign")

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (), None, iter(self)  # so that no pickle depends on this class


def check_brackets(key: object) -> None:
    """Require a column's name or a list of names, and not what pandas takes for rows."""
    items = key.tolist() if hasattr(key, "tolist") else key
    items = items if isinstance(items, list) else [items]
    if not all(isinstance(item, str) for item in items):
        way = our_way("mask" if isinstance(items[0], bool) else "iloc")
        raise ColumnError(f'brackets choose columns, as in table[["a", "b"]]; for rows, {way}')
