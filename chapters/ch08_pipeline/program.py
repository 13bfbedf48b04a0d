"""The book's own program, part by part: what `make practice CH=08 SCRATCH=1` asks for."""

from mlbook.apps.practice.exercises import Part

PARTS = [
    Part(
        "Table",
        tests="test_01_table.py",
        to_do=(
            "Load a CSV file. `Table.load(path)` gives a table with its `columns`, a list of "
            "names, and its `rows`, a list."
        ),
        hint=(
            "Make `load` a @classmethod. Open the file with encoding='utf-8-sig' and newline='', "
            "and give it to csv.DictReader. Its `fieldnames` are the columns, and looping over it "
            "gives a dict for each row."
        ),
    ),
    Part(
        "Row",
        tests="test_02_row.py",
        to_do=(
            "Read its cells. Each row is a `Row`, with `text(column)`, `number(column)` and "
            "`missing(column)`."
        ),
        hint=(
            "Let a Row keep the dict of its cells, and have Table.load wrap each dict in one. A "
            "cell is missing if it is ''. `number` raises a ValueError then, and otherwise gives "
            "float(cell)."
        ),
    ),
    Part(
        "GroupMedian",
        tests="test_03_group_median.py",
        to_do=(
            "Fill Age with the median of each group. `GroupMedian(column, by)`, where `by` is a "
            "list of columns, is a step: its "
            "`fit(table)` returns a fitted step, whose `transform(table)` returns a new table. "
            "You may import the formulas from mlbook.algorithms.ch08_preparing."
        ),
        hint=(
            "Write two classes. `fit` works out the medians and returns a new FittedGroupMedian "
            "that holds them, and changes nothing in `self`. A row's group is the tuple of its "
            "texts in the `by` columns. `transform` makes new rows, and a new Table of them."
        ),
    ),
    Part(
        "MostFrequent",
        tests="test_04_most_frequent.py",
        to_do="Fill Embarked with the most frequent port. `MostFrequent(column)` is a step.",
        hint=(
            "It has the shape of GroupMedian. Give the known cells to most_frequent, from "
            "mlbook.algorithms.ch01_rules. Once it is green, see whether the two can share the "
            "code that fills a column."
        ),
    ),
    Part(
        "Dummy",
        tests="test_05_dummy.py",
        to_do=(
            "Turn categories into columns of 1 and 0. `Dummy(columns)` is a step. It drops each "
            "column's first category in sorted order, and adds the others at the end, named like "
            "Embarked_Q."
        ),
        hint=(
            "`fit` keeps categories_of each column. `transform` lists the other columns, and then "
            "adds one named f'{column}_{category}' for each category that was kept."
        ),
    ),
    Part(
        "DecisionTreeClassifier",
        tests="test_06_tree.py",
        to_do=(
            "Grow a weighted tree. `DecisionTreeClassifier(max_depth, class_weight)` is a model: "
            "its `fit(table, labels)` returns a fitted model, whose `predict(table)` returns a "
            'label for each row. `class_weight` is None or "balanced". You may import `Example`, '
            "`grow`, `best_split`, `majority_leaf` and `walk` from mlbook.algorithms.ch03_tree. "
            "Import them by name, since that file has a `Row` of its own."
        ),
        hint=(
            "Turn each row into a dict of numbers, in the order of table.columns, and make an "
            "Example(numbers, label, weight) of it. The weights are all 1, or "
            "balanced_weights(labels). grow(examples, best_split, majority_leaf, max_depth) gives "
            "the tree, and walk(tree, numbers).value a prediction."
        ),
    ),
    Part(
        "Pipeline",
        tests="test_07_pipeline.py",
        to_do="Chain them. `Pipeline(steps, model)` is a model too.",
        hint=(
            "For each step in turn, fit it on the table, keep the fitted step, and replace the "
            "table by its transform. Then fit the model. The fitted pipeline's `predict` only "
            "transforms: it fits nothing."
        ),
    ),
    Part(
        "save_model",
        tests="test_08_save.py",
        to_do="Save a fitted pipeline with pickle, by `save_model(model, path)`.",
        hint="Open the file with the mode 'wb', and call pickle.dump(model, file).",
    ),
    Part(
        "load_model",
        tests="test_09_load.py",
        to_do=(
            "Load it again, by `load_model(path)`. Loading a pickle can run code, so load only "
            "files that you saved."
        ),
        hint=(
            "Open the file with the mode 'rb', and return pickle.load(file). A lambda, or a class "
            "inside a function, cannot be pickled, so a fitted step should hold only data."
        ),
    ),
    Part(
        "main",
        tests="test_10_main.py",
        to_do=(
            "Evaluate. `main(path)` loads the passengers. The label is Survived, and the features "
            "are Pclass, Sex, Age, SibSp, Parch, Fare and Embarked, in that order. The book's "
            "split is `train, test = mlbook.holdout(number_of_rows, test_size=0.2, seed=0)`: two "
            "lists of positions, whose order matters. On the training rows, fill Age by Pclass "
            "and Sex, fill Embarked, make dummies of Sex and Embarked, and fit a balanced tree of "
            "depth 5. Save that pipeline as my_titanic.pkl. Print how many of the test rows' "
            'survivors it predicts to survive, as in "5 of 9 survivors found". Last, call '
            '`main("data/titanic.csv")` under `if __name__ == "__main__":`, so that `python3 -m '
            "practice.titanic` runs it from the project's folder."
        ),
        hint=(
            "Write a helper that takes positions, and gives a Table of just the features for "
            "[table.rows[i] for i in positions], and those rows' labels. Use it for both sides. A "
            "survivor is found if the label and the prediction are both 1."
        ),
    ),
]
