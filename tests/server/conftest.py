import pytest

import mlbook as ml
from mlbook.apps.server.service import Service
from tests.helpers import table


@pytest.fixture(scope="session")
def model_paths(tmp_path_factory):
    """A classifier that fills `age` but needs `sex`, a regressor, and a damaged file."""
    folder = tmp_path_factory.mktemp("served")
    x = table(age=[5, 5, 40, 40], sex=["f", "m", "f", "m"])
    lives = ml.Pipeline([ml.MeanImputer(), ml.Dummy()], ml.DecisionTreeClassifier())
    ml.save_model(lives.fit(x, ["yes", "yes", "yes", "no"]), folder / "lives.pkl")
    ml.save_model(
        ml.Pipeline([], ml.LinearRegression()).fit(table(a=[0, 1]), [1, 11]), folder / "価格.pkl"
    )
    (folder / "broken.pkl").write_text("secret")
    return [str(folder / f"{name}.pkl") for name in ["lives", "価格", "broken"]]


@pytest.fixture(scope="session")
def service(model_paths):
    return Service(model_paths)
