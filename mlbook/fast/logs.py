"""Chapter 17's `mean_log`. A sum of logs is the log of a product, and multiplying is quicker."""

from math import fsum, log, prod

from mlbook.algorithms import ch17_boosting as plain

AT_ONCE = 256


def mean_log(chances: plain.Column) -> float:
    parts = (chances[i : i + AT_ONCE] for i in range(0, len(chances), AT_ONCE))
    return fsum(map(_sum_of_logs, parts)) / len(chances)


def _sum_of_logs(chances: plain.Column) -> float:
    whole = prod(chances)
    return log(whole) if whole > 1e-300 else plain.mean_log(chances) * len(chances)
