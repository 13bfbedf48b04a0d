"""A Dask client's executor, on worker processes of this machine, changes no result."""

import pytest

import mlbook as ml

pytestmark = pytest.mark.slow
X, T = ml.make_moons(120, noise=0.3)


@pytest.fixture(scope="module")
def executor(tmp_path_factory):
    from distributed import Client, LocalCluster

    cluster = LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        local_directory=str(tmp_path_factory.mktemp("dask")),
    )
    with cluster, Client(cluster) as client:
        yield client.get_executor()


def test_cross_validation_gives_the_same_trials(executor):
    tree = ml.DecisionTreeClassifier(max_depth=3, class_weight={1: 2})
    pipeline = ml.Pipeline([ml.StandardScaler()], tree)
    assert ml.cross_validate(pipeline, X, T, executor=executor) == ml.cross_validate(pipeline, X, T)


def test_a_forest_grows_the_same_trees(executor):
    forest = ml.RandomForestClassifier(n_estimators=12)
    assert forest.fit(X, T, executor=executor) == forest.fit(X, T)


def test_a_mistake_on_a_worker_comes_back_as_our_error(executor):
    with pytest.raises(ml.SettingError, match="class_weight names 7"):
        ml.cross_validate(ml.DecisionTreeClassifier(class_weight={7: 2}), X, T, executor=executor)
