from mlbook import KNeighborsClassifier, Pipeline, StandardScaler, accuracy, cross_validate
from tests.helpers import table


def test_a_generator_of_names_is_not_used_up_by_the_first_fit():
    x = table(a=[n % 2 for n in range(12)], noise=[n * 1000 for n in range(12)])

    def scores(names):
        pipeline = Pipeline([StandardScaler(names)], KNeighborsClassifier(1))
        return cross_validate(pipeline, x, x["a"], k=3).mean(accuracy)

    assert scores(name for name in x.names) == scores(x.names) == 1 != scores([])
