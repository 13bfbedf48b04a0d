"""Grow a weighted tree on a table (8.9)."""


def test_a_tree_predicts_a_label_for_each_row(my, load):
    model = my.DecisionTreeClassifier(max_depth=5, class_weight=None)
    fitted = model.fit(load("Age\n2\n5\n30\n40\n"), [1, 1, 0, 0])
    assert list(fitted.predict(load("Age\n10\n100\n"))) == [1, 0]


def test_it_may_ask_about_any_column(my, load):
    table = load("Age,Fare\n30,7\n30,80\n")
    fitted = my.DecisionTreeClassifier(max_depth=5, class_weight=None).fit(table, [0, 1])
    assert list(fitted.predict(table)) == [0, 1]


def test_it_asks_only_about_what_is_in_the_tables_columns(my, load):
    # After Dummy, Sex is no longer a column, even if a row still has that cell.
    table = load("Sex\nmale\nfemale\n")
    table = my.Dummy(["Sex"]).fit(table).transform(table)
    fitted = my.DecisionTreeClassifier(max_depth=5, class_weight=None).fit(table, [0, 1])
    assert list(fitted.predict(table)) == [0, 1]


def test_with_no_depth_it_predicts_the_commonest_label(my, load):
    table = load("Age\n2\n30\n40\n")
    fitted = my.DecisionTreeClassifier(max_depth=0, class_weight=None).fit(table, [1, 0, 0])
    assert list(fitted.predict(table)) == [0, 0, 0]


def test_balanced_weights_let_the_rarer_class_win_a_leaf(my, load):
    # Of the three children only one survives, but she weighs 3, and the two others 0.6 each.
    table, labels = load("Age\n5\n5\n5\n40\n40\n40\n"), [0, 0, 1, 0, 0, 0]
    fitted = my.DecisionTreeClassifier(max_depth=5, class_weight="balanced").fit(table, labels)
    assert list(fitted.predict(load("Age\n5\n40\n"))) == [1, 0]


def test_without_weights_the_commoner_class_wins_it(my, load):
    table, labels = load("Age\n5\n5\n5\n40\n40\n40\n"), [0, 0, 1, 0, 0, 0]
    fitted = my.DecisionTreeClassifier(max_depth=5, class_weight=None).fit(table, labels)
    assert list(fitted.predict(load("Age\n5\n40\n"))) == [0, 0]


def test_a_second_fit_leaves_the_first_alone(my, load):
    model, table = my.DecisionTreeClassifier(max_depth=5, class_weight=None), load("Age\n2\n40\n")
    first = model.fit(table, [1, 0])
    model.fit(table, [0, 1])
    assert list(first.predict(table)) == [1, 0]
