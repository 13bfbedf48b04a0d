import pytest

from mlbook import MeanRegressor, Pipeline, save_model
from mlbook.apps.server.service import Service
from tests.helpers import table


@pytest.fixture
def service(tmp_path):
    """Serves "sales", which always predicts 7 from a number `actor`, and "lost", with no file."""
    save_model(Pipeline([], MeanRegressor()).fit(table(actor=[1]), [7]), tmp_path / "sales.pkl")
    return Service([str(tmp_path / "sales.pkl"), str(tmp_path / "lost.pkl")])
