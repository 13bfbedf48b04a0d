"""Fill Age with the median of each group (8.6)."""


def test_with_no_groups_a_blank_gets_the_median_of_the_column(my, load):
    table = load("Sex,Age\nmale,\nmale,10\nmale,20\nfemale,90\n")
    filled = my.GroupMedian("Age", by=[]).fit(table).transform(table)
    assert [row.number("Age") for row in filled.rows] == [20, 10, 20, 90]


def test_each_group_has_its_own_median(my, load):
    table = load("Sex,Age\nmale,\nmale,10\nmale,15\nfemale,\nfemale,0\n")
    filled = my.GroupMedian("Age", by=["Sex"]).fit(table).transform(table)
    assert [row.number("Age") for row in filled.rows] == [12.5, 10, 15, 0, 0]


def test_a_group_may_be_of_two_columns(my, load):
    table = load("Pclass,Sex,Age\n1,male,\n1,male,50\n3,male,20\n1,female,30\n")
    filled = my.GroupMedian("Age", by=["Pclass", "Sex"]).fit(table).transform(table)
    assert filled.rows[0].number("Age") == 50


def test_other_rows_get_the_medians_that_were_fitted(my, load):
    fitted = my.GroupMedian("Age", by=["Sex"]).fit(load("Sex,Age\nmale,10\n"))
    filled = fitted.transform(load("Sex,Age\nmale,\nmale,99\n"))
    assert [row.number("Age") for row in filled.rows] == [10, 99]


def test_a_group_with_no_known_age_gets_the_overall_median(my, load):
    train = load("Pclass,Age\n1,10\n1,20\n2,90\n3,\n")
    fitted = my.GroupMedian("Age", by=["Pclass"]).fit(train)
    filled = fitted.transform(load("Pclass,Age\n3,\n4,\n"))
    assert [row.number("Age") for row in filled.rows] == [20, 20]


def test_the_table_that_is_given_keeps_its_blanks(my, load):
    table = load("Sex,Age\nmale,\nmale,10\n")
    my.GroupMedian("Age", by=["Sex"]).fit(table).transform(table)
    assert [row.missing("Age") for row in table.rows] == [True, False]


def test_a_second_fit_leaves_the_first_alone(my, load):
    step = my.GroupMedian("Age", by=["Sex"])
    first = step.fit(load("Sex,Age\nmale,10\n"))
    step.fit(load("Sex,Age\nmale,70\n"))
    assert first.transform(load("Sex,Age\nmale,\n")).rows[0].number("Age") == 10
