"""One way to write the book's own program. Many other designs pass the same tests."""

import csv
import pickle
from dataclasses import dataclass

from mlbook import holdout
from mlbook.algorithms.ch01_rules import most_frequent
from mlbook.algorithms.ch03_tree import Example, best_split, grow, majority_leaf, walk
from mlbook.algorithms.ch08_preparing import (
    balanced_weights,
    categories_of,
    group_medians,
    median,
)

FEATURES = ["Pclass", "Sex", "Age", "SibSp", "Parch", "Fare", "Embarked"]


@dataclass(frozen=True)
class Row:
    cells: dict

    def text(self, column):
        return str(self.cells[column])

    def missing(self, column):
        return self.cells[column] == ""

    def number(self, column):
        if self.missing(column):
            raise ValueError(f"{column} is missing")
        return float(self.cells[column])

    def with_cell(self, column, value):
        return Row(self.cells | {column: value})


@dataclass(frozen=True)
class Table:
    columns: list
    rows: list

    @classmethod
    def load(cls, path):
        with open(path, encoding="utf-8-sig", newline="") as file:
            reader = csv.DictReader(file)
            return cls(reader.fieldnames, [Row(cells) for cells in reader])

    def filled(self, column, value_for):
        rows = [r.with_cell(column, value_for(r)) if r.missing(column) else r for r in self.rows]
        return Table(self.columns, rows)


def group_of(row, by):
    return tuple(row.text(column) for column in by)


@dataclass(frozen=True)
class GroupMedian:
    column: str
    by: list

    def fit(self, table):
        known = [row for row in table.rows if not row.missing(self.column)]
        values = [row.number(self.column) for row in known]
        medians = group_medians(values, [group_of(row, self.by) for row in known])
        return FittedGroupMedian(self.column, self.by, medians, median(values))


@dataclass(frozen=True)
class FittedGroupMedian:
    column: str
    by: list
    medians: dict
    overall: float

    def median_for(self, row):
        return self.medians.get(group_of(row, self.by), self.overall)

    def transform(self, table):
        return table.filled(self.column, self.median_for)


@dataclass(frozen=True)
class MostFrequent:
    column: str

    def fit(self, table):
        known = [row.text(self.column) for row in table.rows if not row.missing(self.column)]
        return FittedMostFrequent(self.column, most_frequent(known))


@dataclass(frozen=True)
class FittedMostFrequent:
    column: str
    value: str

    def transform(self, table):
        return table.filled(self.column, lambda row: self.value)


@dataclass(frozen=True)
class Dummy:
    columns: list

    def fit(self, table):
        found = {c: categories_of(row.text(c) for row in table.rows) for c in self.columns}
        return FittedDummy(found)


@dataclass(frozen=True)
class FittedDummy:
    categories: dict

    def transform(self, table):
        columns = [column for column in table.columns if column not in self.categories]
        rows = table.rows
        for column, categories in self.categories.items():
            for category in categories:
                name = f"{column}_{category}"
                columns.append(name)
                rows = [row.with_cell(name, int(row.text(column) == category)) for row in rows]
        return Table(columns, rows)


def numbers_of(table):
    return [{column: row.number(column) for column in table.columns} for row in table.rows]


@dataclass(frozen=True)
class DecisionTreeClassifier:
    max_depth: int
    class_weight: str | None

    def fit(self, table, labels):
        weights = balanced_weights(labels) if self.class_weight == "balanced" else [1] * len(labels)
        examples = list(map(Example, numbers_of(table), labels, weights))
        return FittedTree(grow(examples, best_split, majority_leaf, self.max_depth))


@dataclass(frozen=True)
class FittedTree:
    root: object

    def predict(self, table):
        return [walk(self.root, row).value for row in numbers_of(table)]


@dataclass(frozen=True)
class Pipeline:
    steps: list
    model: object

    def fit(self, table, labels):
        fitted = []
        for step in self.steps:
            fitted.append(step.fit(table))
            table = fitted[-1].transform(table)
        return FittedPipeline(fitted, self.model.fit(table, labels))


@dataclass(frozen=True)
class FittedPipeline:
    steps: list
    model: object

    def predict(self, table):
        for step in self.steps:
            table = step.transform(table)
        return self.model.predict(table)


def save_model(model, path):
    with open(path, "wb") as file:
        pickle.dump(model, file)


def load_model(path):
    with open(path, "rb") as file:
        return pickle.load(file)


def features_and_labels(table, positions):
    rows = [table.rows[i] for i in positions]
    return Table(FEATURES, rows), [int(row.number("Survived")) for row in rows]


def main(path):
    table = Table.load(path)
    train, test = holdout(len(table.rows), test_size=0.2, seed=0)
    steps = [
        GroupMedian("Age", by=["Pclass", "Sex"]),
        MostFrequent("Embarked"),
        Dummy(["Sex", "Embarked"]),
    ]
    pipeline = Pipeline(steps, DecisionTreeClassifier(max_depth=5, class_weight="balanced"))
    save_model(pipeline.fit(*features_and_labels(table, train)), "my_titanic.pkl")
    x, actual = features_and_labels(table, test)
    predicted = load_model("my_titanic.pkl").predict(x)
    found = sum(1 for a, p in zip(actual, predicted, strict=True) if a == p == 1)
    print(f"{found} of {actual.count(1)} survivors found")


if __name__ == "__main__":
    main("data/titanic.csv")
