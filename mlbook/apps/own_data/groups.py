"""The columns whose values name groups of rows, such as patients, shops or countries.

Only the user knows whether new rows will come from the same groups. People are taken to be new.
For any other group, `train` gives a score for each case.
"""

import re
from collections import Counter
from collections.abc import Sequence
from unicodedata import normalize

from mlbook.apps.own_data.useless import ID_NAME
from mlbook.support.cells import Cell, present

FEWEST_GROUPS = 10
PEOPLE = (
    "subject|patient|participant|respondent|speaker|user|customer|client|member|employee|person"
    "|student|患者|被験者|参加者|回答者|利用者|ユーザー?|顧客|会員|社員|従業員|学生|生徒|学籍"
)
NUMBER = "id|uuid|no|number|code|番号|コード"
PERSON_NAME = rf"(?i)(^(id[\W_]*)?({PEOPLE})|({PEOPLE})[\W_]*({NUMBER}|#))\W*$"


def is_named_for_a_person(name: str) -> bool:
    """Whether a column's name says that its values are people.

    >>> [is_named_for_a_person(name) for name in ("subject#", "StudentID", "user_type_id")]
    [True, True, False]
    """
    return bool(re.search(PERSON_NAME, normalize("NFKC", name)))


def is_named_like_an_id(name: str) -> bool:
    """Whether a column's name says that its values are IDs, of people or of anything else."""
    plain = normalize("NFKC", name)
    return is_named_for_a_person(name) or bool(re.search(f"{ID_NAME}|#$", plain))


def many_repeat(cells: Sequence[Cell]) -> bool:
    """Whether ten or more of the values come more than once."""
    repeated = [value for value, count in Counter(present(cells)).items() if count > 1]
    return len(repeated) >= FEWEST_GROUPS


def forms_groups(cells: Sequence[Cell]) -> bool:
    """Whether many values repeat, and the column is not mostly unique, as tickets' numbers are."""
    values = present(cells)
    return len(set(values)) <= len(values) / 2 and many_repeat(values)
