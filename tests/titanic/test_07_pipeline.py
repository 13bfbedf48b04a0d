"""Chain the steps and the tree in a pipeline (8.10)."""


def test_with_no_steps_a_pipeline_is_its_model(my, load):
    table, tree = load("Age\n2\n40\n"), my.DecisionTreeClassifier(max_depth=5, class_weight=None)
    assert list(my.Pipeline([], tree).fit(table, [1, 0]).predict(table)) == [1, 0]


def test_a_step_prepares_the_training_rows_and_new_rows_alike(my, load):
    tree = my.DecisionTreeClassifier(max_depth=5, class_weight=None)
    fitted = my.Pipeline([my.Dummy(["Sex"])], tree).fit(load("Sex\nmale\nfemale\n"), [0, 1])
    assert list(fitted.predict(load("Sex\nfemale\n"))) == [1]


def test_each_step_is_fitted_on_what_the_step_before_it_gave(my, load):
    # Sex_male is there only once Dummy has run.
    steps = [my.Dummy(["Sex"]), my.GroupMedian("Age", by=["Sex_male"])]
    tree = my.DecisionTreeClassifier(max_depth=5, class_weight=None)
    fitted = my.Pipeline(steps, tree).fit(load("Sex,Age\nmale,40\nfemale,5\n"), [0, 1])
    assert list(fitted.predict(load("Sex,Age\nfemale,\nmale,\n"))) == [1, 0]


def test_new_rows_teach_the_steps_nothing(my, load):
    tree = my.DecisionTreeClassifier(max_depth=5, class_weight=None)
    pipeline = my.Pipeline([my.GroupMedian("Age", by=[])], tree)
    fitted = pipeline.fit(load("Fare,Age\n1,2\n1,4\n1,40\n"), [1, 1, 0])
    assert list(fitted.predict(load("Fare,Age\n1,\n1,90\n"))) == [1, 0]


def test_a_second_fit_leaves_the_first_alone(my, load):
    tree = my.DecisionTreeClassifier(max_depth=5, class_weight=None)
    pipeline = my.Pipeline([my.Dummy(["Port"])], tree)
    first = pipeline.fit(load("Port\nC\nS\n"), [1, 0])
    pipeline.fit(load("Port\nC\nQ\n"), [0, 1])
    assert list(first.predict(load("Port\nC\nS\n"))) == [1, 0]
