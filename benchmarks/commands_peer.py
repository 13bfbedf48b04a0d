"""The commands that learn from a file or use a model, as a scikit-learn script would do them.

`train` is pandas, date parts, dummies, mean filling and a default random forest or, for text, naive
Bayes on word counts. Its writer knows the table, so the arguments say what mlbook must find out.
Each command imports only what it uses.
"""

import pickle
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

import pandas as pd


def main() -> None:
    parser = ArgumentParser()
    parser.add_argument("command", choices=["train", "compare", "predict", "evaluate", "explain"])
    parser.add_argument("file")
    for option in ("--target", "--task", "--date", "--words", "--model-file"):
        parser.add_argument(option)
    parser.add_argument("--drop", action="append", default=[])
    args = parser.parse_args()
    table = pd.read_csv(args.file).drop(columns=args.drop)
    if args.command in ("predict", "evaluate", "explain"):
        means, model = pickle.loads(Path(args.model_file).read_bytes())
        x = as_in_training(table, means)
        if args.command == "predict":
            print(table.assign(prediction=model.predict(x)).to_csv())
        elif args.command == "evaluate":
            print(model.score(x, table[args.target]))
        else:
            print(model.decision_path(x[:1]))
        return
    table = table.dropna(subset=args.target)
    t = table.pop(args.target)
    if args.date:
        at = pd.to_datetime(table.pop(args.date)).dt
        table = table.assign(year=at.year, month=at.month, weekday=at.weekday, hour=at.hour)
    x = table[args.words].fillna("") if args.words else pd.get_dummies(table)
    (train if args.command == "train" else compare)(x, t, args)


def as_in_training(table: Any, means: Any) -> Any:
    return pd.get_dummies(table).reindex(columns=means.index, fill_value=0).fillna(means)


def train(x: Any, t: Any, args: Namespace) -> None:
    from sklearn.model_selection import train_test_split

    classes = t if args.task == "classification" else None
    x, x_test, t, t_test = train_test_split(x, t, test_size=0.2, random_state=0, stratify=classes)
    if args.words:
        from sklearn.feature_extraction.text import CountVectorizer
        from sklearn.naive_bayes import MultinomialNB
        from sklearn.pipeline import make_pipeline

        print(make_pipeline(CountVectorizer(), MultinomialNB()).fit(x, t).score(x_test, t_test))
        return
    from sklearn.ensemble import RandomForestClassifier, RandomForestRegressor

    forest = RandomForestRegressor if classes is None else RandomForestClassifier
    means = x.mean()
    model = forest(random_state=0).fit(x.fillna(means), t)
    print(model.score(x_test.fillna(means), t_test))
    if args.model_file:
        Path(args.model_file).write_bytes(pickle.dumps((means, model)))


def compare(x: Any, t: Any, args: Namespace) -> None:
    """Five folds of each kind of model that `mlbook compare` tries. It prints the best score."""
    from sklearn import ensemble, linear_model, model_selection, naive_bayes, neighbors, tree
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import StandardScaler

    if args.task == "classification":
        folds = model_selection.StratifiedKFold(shuffle=True, random_state=0)
        plain = [
            tree.DecisionTreeClassifier(max_depth=8),
            ensemble.RandomForestClassifier(random_state=0),
            ensemble.HistGradientBoostingClassifier(max_leaf_nodes=8, min_samples_leaf=5),
            naive_bayes.GaussianNB(),
        ]
        scaled = [
            neighbors.KNeighborsClassifier(),
            linear_model.LogisticRegression(),
        ]
    else:
        folds = model_selection.KFold(shuffle=True, random_state=0)
        plain = [
            tree.DecisionTreeRegressor(max_depth=8),
            ensemble.RandomForestRegressor(random_state=0),
            ensemble.HistGradientBoostingRegressor(max_leaf_nodes=8, min_samples_leaf=5),
        ]
        scaled = [neighbors.KNeighborsRegressor(), linear_model.Ridge()]
    x = x.fillna(x.mean())
    models = [*plain, *(make_pipeline(StandardScaler(), model) for model in scaled)]
    print(max(model_selection.cross_val_score(model, x, t, cv=folds).mean() for model in models))


if __name__ == "__main__":
    main()
