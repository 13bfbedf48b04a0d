"""Chapter 8's job in pandas and scikit-learn. Arguments: the CSV file, and the pickle to write."""

import pickle
import sys
from typing import Any

import numpy as np
import pandas as pd
from sklearn.metrics import accuracy_score
from sklearn.tree import DecisionTreeClassifier

FEATURES = ["Pclass", "Sex", "Age", "SibSp", "Parch", "Fare", "Embarked"]

table = pd.read_csv(sys.argv[1])
order = np.random.RandomState(0).permutation(len(table))
train, test = table.iloc[order[:712]], table.iloc[order[712:]]
medians = train.groupby(["Pclass", "Sex"])["Age"].median().rename("median")
port = train["Embarked"].mode()[0]


def prepare(rows: Any) -> Any:
    ages = rows["Age"].fillna(rows.join(medians, on=["Pclass", "Sex"])["median"])
    filled = rows[FEATURES].assign(Age=ages, Embarked=rows["Embarked"].fillna(port))
    return pd.get_dummies(filled, columns=["Sex", "Embarked"], drop_first=True)


x_train, x_test = prepare(train), prepare(test)
for depth, weights in [*((depth, None) for depth in (1, 2, 3, 4, 5, None)), (5, "balanced")]:
    tree = DecisionTreeClassifier(max_depth=depth, class_weight=weights, random_state=0)
    tree.fit(x_train, train["Survived"])
    print(accuracy_score(train["Survived"], tree.predict(x_train)))
    print(accuracy_score(test["Survived"], tree.predict(x_test)))

with open(sys.argv[2], "wb") as output:
    pickle.dump((medians, port, tree), output)
with open(sys.argv[2], "rb") as saved:
    print(pickle.load(saved)[2].predict(x_test[:2]))
