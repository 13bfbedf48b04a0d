"""Save a fitted pipeline (8.11)."""

import pickle
from pathlib import Path


def test_the_file_is_a_pickle_of_the_model(my):
    my.save_model(["any", "object"], "model.pkl")
    assert pickle.loads(Path("model.pkl").read_bytes()) == ["any", "object"]


def test_saving_again_replaces_the_file(my):
    my.save_model("first", "model.pkl")
    my.save_model("second", "model.pkl")
    assert pickle.loads(Path("model.pkl").read_bytes()) == "second"
