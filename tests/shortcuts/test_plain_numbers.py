import random

from mlbook.files.numbers import parse_number
from mlbook.shortcuts.plain_numbers import plain_numbers


def test_whatever_it_reads_the_parser_reads_the_same():
    rng, n_read = random.Random(0), {".": 0, ",": 0}
    for _ in range(2000):
        cells = ["".join(rng.choices("001122334455..-+e_,, ", k=3)).strip() for _ in range(2)]
        for mark, numbers in plain_numbers(cells).items():
            n_read[mark] += 1
            parsed = [parse_number(cell, mark) for cell in cells]
            assert numbers == parsed
            assert set(map(type, numbers)) == {float if float in map(type, parsed) else int}
    assert min(n_read.values()) > 100


def test_it_leaves_infinity_and_codes_to_the_parser():
    assert [plain_numbers([cell]) for cell in ["1e999", "9" * 400, "inf", "07"]] == [{}] * 4
