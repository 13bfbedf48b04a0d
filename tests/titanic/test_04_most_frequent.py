"""Fill Embarked with the most frequent port (8.7)."""


def test_a_blank_gets_the_commonest_value(my, load):
    table = load("Fare,Embarked\n1,\n1,C\n1,S\n1,S\n")
    filled = my.MostFrequent("Embarked").fit(table).transform(table)
    assert [row.text("Embarked") for row in filled.rows] == ["S", "C", "S", "S"]


def test_blanks_do_not_count_and_a_tie_goes_to_the_value_seen_first(my, load):
    table = load("Fare,Embarked\n1,\n1,\n1,Q\n1,S\n1,C\n")
    filled = my.MostFrequent("Embarked").fit(table).transform(table)
    assert filled.rows[0].text("Embarked") == "Q"


def test_the_table_that_is_given_keeps_its_blanks(my, load):
    table = load("Fare,Embarked\n1,\n1,S\n")
    my.MostFrequent("Embarked").fit(table).transform(table)
    assert [row.missing("Embarked") for row in table.rows] == [True, False]


def test_other_rows_get_the_fitted_value_even_after_a_second_fit(my, load):
    step = my.MostFrequent("Embarked")
    first = step.fit(load("Fare,Embarked\n1,S\n"))
    step.fit(load("Fare,Embarked\n1,C\n"))
    filled = first.transform(load("Fare,Embarked\n1,\n1,Q\n"))
    assert [row.text("Embarked") for row in filled.rows] == ["S", "Q"]
