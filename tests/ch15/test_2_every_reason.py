"""Collect every reason why a request is wrong, and not just the first (15.4)."""

from mlbook.apps.server.validation import Field, problems_in


def test_a_good_record_has_no_problems():
    assert problems_in({"Age": 22}, [Field("Age", "number", required=True)]) == {}


def test_a_broken_field_is_named_with_its_reason():
    fields = [Field("Age", "number", required=True)]
    assert problems_in({"Age": "old"}, fields) == {"Age": "must be a number"}


def test_a_field_that_is_left_out_counts_as_blank():
    fields = [Field("Age", "number", required=False), Field("Sex", "text", required=True)]
    assert problems_in({}, fields) == {"Sex": "is required"}


def test_two_broken_fields_give_two_reasons():
    fields = [Field("Age", "number", required=True), Field("Sex", "text", required=True)]
    problems = problems_in({"Age": "old", "Sex": 1}, fields)
    assert problems == {"Age": "must be a number", "Sex": "must be text"}


def test_the_reasons_come_in_the_order_of_the_fields():
    fields = [Field("Sex", "text", required=True), Field("Age", "number", required=True)]
    assert list(problems_in({"Age": "old", "Sex": 1}, fields)) == ["Sex", "Age"]


def test_a_key_that_is_no_field_is_ignored():
    assert problems_in({"Age": 22, "Name": "Ann"}, [Field("Age", "number", required=True)]) == {}
