"""`mlbook train`, `compare`, `predict` and `explain`, as a scikit-learn script would do them.

Arguments: the command, the CSV file, whose label is the last column, and the model file.
"""

import pickle
import sys
from pathlib import Path

import pandas as pd
from sklearn import ensemble, linear_model, model_selection, neighbors, tree

from benchmarks.table_pipeline import table_pipeline

command, file, model_file = sys.argv[1], sys.argv[2], Path(sys.argv[3])
table = pd.read_csv(file)
x, t = table.iloc[:, :-1], table.iloc[:, -1]

if command == "train":
    x_train, x_test, t_train, t_test = model_selection.train_test_split(
        x, t, test_size=0.2, stratify=t
    )
    fitted = table_pipeline(tree.DecisionTreeClassifier(max_depth=8)).fit(x_train, t_train)
    print(fitted.score(x_test, t_test))
    model_file.write_bytes(pickle.dumps(fitted))
elif command == "compare":
    for model in [
        tree.DecisionTreeClassifier(max_depth=8),
        ensemble.RandomForestClassifier(),
        ensemble.HistGradientBoostingClassifier(max_leaf_nodes=8, min_samples_leaf=5),
        neighbors.KNeighborsClassifier(),
        linear_model.Perceptron(max_iter=20, tol=None),
        linear_model.LogisticRegression(),
    ]:
        print(model_selection.cross_val_score(table_pipeline(model), x, t).mean())
elif command == "predict":
    print(table.assign(prediction=pickle.loads(model_file.read_bytes()).predict(x)).to_csv())
else:
    fitted = pickle.loads(model_file.read_bytes())
    print(fitted[-1].decision_path(fitted[0].transform(x[:1])))
