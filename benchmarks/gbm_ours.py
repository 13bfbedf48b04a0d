"""Chapter 18's rank model, on a table already tamed. Prints what gbm_peer.R prints."""

import sys
from time import perf_counter

from chapters.ch18_taming_columns.lesson import MONOTONE
from mlbook import GradientBoostingClassifier, Table, roc_auc

table, trees = Table.load(sys.argv[1]), int(sys.argv[2])
x, t = table.drop("label"), table.column("label")
known, test = x.take(range(24_420)), x.take(range(24_420, len(x)))
model = GradientBoostingClassifier(
    n_estimators=trees,
    learning_rate=0.05,
    subsample=0.5,
    min_samples_leaf=100,
    category_margin=0,
    monotone=MONOTONE,
    validation_rows=8_156,
)
start = perf_counter()
fitted = model.fit(known, t[:24_420])
trained = perf_counter()
chances = fitted.predict_proba(test, trees)
print(trained - start, perf_counter() - trained, roc_auc(t[24_420:], chances))
