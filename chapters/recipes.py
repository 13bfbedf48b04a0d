"""The pipelines and data that more than one lesson uses, since no lesson imports another."""

from mlbook.models.trees.decision_tree import DecisionTreeClassifier, FittedDecisionTreeClassifier
from mlbook.pipeline import Pipeline
from mlbook.protocols import Step
from mlbook.steps.dummy import Dummy
from mlbook.steps.imputers import GroupMedian, MeanImputer, MostFrequent
from mlbook.support.cells import Cell, Kind

# Most models need a number in every cell. These steps, from chapters 2 and 8, see to that.
ALL_NUMBERS: list[Step] = [MeanImputer(), MostFrequent(), Dummy()]

CAR_FEATURES = ["displacement", "horsepower", "weight", "year"]

TITANIC_COLUMNS: dict[str, Kind] = {
    "Pclass": "number",
    "Sex": "text",
    "Age": "number",
    "SibSp": "number",
    "Parch": "number",
    "Fare": "number",
    "Embarked": "text",
    "Survived": "number",
}
NEW_PASSENGERS: list[dict[str, Cell]] = [
    {
        "Pclass": 1,
        "Sex": "female",
        "Age": None,
        "SibSp": 0,
        "Parch": 0,
        "Fare": 50,
        "Embarked": "C",
    },
    {"Pclass": 3, "Sex": "male", "Age": None, "SibSp": 0, "Parch": 0, "Fare": 8, "Embarked": "S"},
]
WINE_FEATURES = """
    alcohol malic_acid ash alcalinity_of_ash magnesium total_phenols flavanoids
    nonflavanoid_phenols proanthocyanins color_intensity hue od280/od315_of_diluted_wines proline
""".split()  # noqa: SIM905


def titanic_pipeline(
    max_depth: int | None, class_weight: str | None
) -> Pipeline[FittedDecisionTreeClassifier]:
    """Chapter 8's pipeline: fill Age, fill Embarked, turn text into dummies, then a tree."""
    return Pipeline(
        [
            GroupMedian("Age", by=["Pclass", "Sex"]),
            MostFrequent("Embarked"),
            Dummy(["Sex", "Embarked"]),
        ],
        DecisionTreeClassifier(max_depth=max_depth, class_weight=class_weight),
    )
