"""Cases for dates, and for blanks as a category."""

import mlbook as ml
from tests.every_model.cases import GAPS, NUMBERS, ROWS, STEPS, Case

DATES = NUMBERS.with_columns({"s": [f"{28 - n}/2/2026 {n}:30" if n % 7 else None for n in ROWS]})

STEPS += [Case(ml.DateParts("s"), DATES), Case(ml.BlankCategory(), GAPS)]
