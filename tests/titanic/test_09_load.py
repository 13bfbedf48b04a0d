"""Load it again (8.11)."""

import pickle
from pathlib import Path


def test_loading_gives_what_was_pickled(my):
    Path("model.pkl").write_bytes(pickle.dumps(["any", "object"]))
    assert my.load_model("model.pkl") == ["any", "object"]


def test_a_loaded_pipeline_prepares_new_rows_and_predicts(my, load):
    # If this cannot be pickled, look in your fitted steps for a lambda or an inner function.
    steps = [my.GroupMedian("Age", by=["Sex"]), my.MostFrequent("Sex"), my.Dummy(["Sex"])]
    pipeline = my.Pipeline(steps, my.DecisionTreeClassifier(max_depth=5, class_weight=None))
    my.save_model(pipeline.fit(load("Sex,Age\nmale,40\nfemale,5\n"), [0, 1]), "model.pkl")
    loaded = my.load_model("model.pkl")
    assert list(loaded.predict(load("Sex,Age\nfemale,\nmale,\n"))) == [1, 0]
