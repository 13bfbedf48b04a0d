"""Check that each value in a JSON request has its field's type (15.4)."""

from mlbook.apps.server.validation import Field, is_json_number, problem_with


def test_whole_numbers_and_fractions_are_numbers():
    assert is_json_number(80)
    assert is_json_number(-0.5)


def test_text_and_lists_are_not_numbers():
    assert not is_json_number("80")
    assert not is_json_number([80])


def test_true_is_not_a_number_although_python_counts_it_as_an_int():
    assert not is_json_number(True)


def test_nan_infinity_and_ints_too_large_for_a_float_are_not_numbers():
    assert not is_json_number(float("nan"))
    assert not is_json_number(float("-inf"))
    assert not is_json_number(10**400)


def test_a_value_of_the_right_type_has_no_problem():
    assert problem_with(22, Field("Age", "number", required=True)) is None
    assert problem_with("female", Field("Sex", "text", required=True)) is None


def test_a_value_of_the_wrong_type_is_told_what_it_must_be():
    assert problem_with("old", Field("Age", "number", required=True)) == "must be a number"
    assert problem_with(1, Field("Sex", "text", required=True)) == "must be text"


def test_a_blank_is_a_problem_only_in_a_required_field():
    assert problem_with(None, Field("Age", "number", required=False)) is None
    assert problem_with(None, Field("Sex", "text", required=True)) == "is required"
    assert problem_with("", Field("Sex", "text", required=True)) == "is required"


def test_zero_is_not_a_blank():
    assert problem_with(0, Field("SibSp", "number", required=True)) is None


def test_true_is_fine_only_in_a_field_that_takes_booleans():
    assert problem_with(True, Field("Alone", "number", True, takes_booleans=True)) is None
    assert problem_with(True, Field("Age", "number", True)) == "must be a number"
