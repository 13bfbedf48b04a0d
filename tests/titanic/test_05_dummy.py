"""Turn categories into dummy columns (8.8)."""


def test_two_categories_become_one_column_named_for_the_second_in_order(my, load):
    table = load("Sex\nmale\nfemale\n")
    assert list(my.Dummy(["Sex"]).fit(table).transform(table).columns) == ["Sex_male"]


def test_a_dummy_is_one_on_the_rows_of_its_category_and_zero_on_the_rest(my, load):
    table = load("Sex\nmale\nfemale\nmale\n")
    encoded = my.Dummy(["Sex"]).fit(table).transform(table)
    assert [row.number("Sex_male") for row in encoded.rows] == [1, 0, 1]


def test_the_dummies_go_at_the_end_in_order(my, load):
    table = load("Sex,Embarked,Fare\nmale,S,7\nfemale,C,71\nmale,Q,8\n")
    encoded = my.Dummy(["Sex", "Embarked"]).fit(table).transform(table)
    assert list(encoded.columns) == ["Fare", "Sex_male", "Embarked_Q", "Embarked_S"]


def test_other_rows_get_the_columns_that_were_fitted(my, load):
    fitted = my.Dummy(["Embarked"]).fit(load("Embarked\nS\nC\nQ\n"))
    rows = fitted.transform(load("Embarked\nS\nunheard of\n")).rows
    cells = [[row.number("Embarked_Q"), row.number("Embarked_S")] for row in rows]
    assert cells == [[0, 1], [0, 0]]


def test_the_table_that_is_given_keeps_its_columns_and_cells(my, load):
    table = load("Sex\nmale\nfemale\n")
    my.Dummy(["Sex"]).fit(table).transform(table)
    assert (list(table.columns), table.rows[0].text("Sex")) == (["Sex"], "male")


def test_a_second_fit_leaves_the_first_alone(my, load):
    step = my.Dummy(["Embarked"])
    first = step.fit(load("Embarked\nC\nS\n"))
    step.fit(load("Embarked\nC\nQ\n"))
    assert list(first.transform(load("Embarked\nC\n")).columns) == ["Embarked_S"]
