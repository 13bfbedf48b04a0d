"""Scores that a learner should not take at face value: too poor, or too good to be true."""

from collections.abc import Mapping

from mlbook.files.blanks import as_argument

NEARLY_PERFECT = 0.01  # of the baseline's error
FEW_ROWS = 100
GOOD_AUC = 0.7


def doubts_about(
    test: Mapping[str, float], baseline: Mapping[str, float], rows: int, top_column: str | None
) -> list[str]:
    """What to say about the scores on `rows` test rows. The first score is accuracy or R².

    >>> doubts_about({"r2": 0.8}, {"r2": 0.0}, 500, "area")
    []
    """
    metric = next(iter(test))
    if test[metric] <= baseline[metric]:
        verdict = "loses to" if test[metric] < baseline[metric] else "does no better than"
        advice = "The columns may say little about the target; `mlbook compare` tries other models."
        if test.get("auc", 0) >= GOOD_AUC:
            advice = "Yet its auc shows that it ranks the rows well, so go by its probabilities."
        return [f"In {metric}, the model {verdict} the baseline, which uses no column. {advice}"]
    if 1 - test[metric] > NEARLY_PERFECT * (1 - baseline[metric]):
        return []
    doubt = "The score is so high that a column probably gives the answer away."
    if rows < FEW_ROWS:
        doubt = (
            f"The score is nearly perfect. On {rows} rows that can be an easy problem or luck, "
            "but it can also mean that a column gives the answer away."
        )
    example = as_argument(top_column) if top_column else "COL"
    return [
        f"{doubt} Leave out any that would not be known before the target is, "
        f"as with --drop {example}."
    ]
