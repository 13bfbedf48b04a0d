"""Machine learning from scratch. The algorithms are in algorithms/, and the rest puts them to use.

A public name's module is imported when the name is first asked for, so that a lesson which needs a
few modules does not wait for all the others.
"""

import sys
from importlib import import_module
from typing import TYPE_CHECKING

if sys.version_info < (3, 11):  # noqa: UP036
    raise SystemExit("mlbook needs Python 3.11 or later, and this is " + sys.version.split()[0])

_PUBLIC = {
    "algorithms.ch03_tree": "Leaf Node Split weighted_gini",
    "algorithms.ch08_preparing": "balanced_weights",
    "algorithms.ch17_bins": "CategoryBins NumberBins",
    "algorithms.ch17_splits": "CategorySplit NumberSplit",
    "algorithms.ch20_voting": "Machine",
    "algorithms.ch21_network": "Layer",
    "apps.pages.notebook": "show_lesson",
    "datasets": "make_blobs make_circles make_moons",
    "algorithms.ch22_hierarchy": "Merge",
    "evaluation.bootstrap": "bootstrap_interval",
    "evaluation.calibration": "calibration_curve",
    "evaluation.confusion": "ConfusionMatrix f1_score precision recall",
    "evaluation.cross_validation": "cross_validate try_on",
    "evaluation.dependence": "partial_dependence",
    "evaluation.folds": "k_fold stratified_k_fold",
    "evaluation.grouped_splits": """
        group_k_fold group_shuffle_split time_holdout time_series_split""",
    "evaluation.learning_curve": "learning_curve",
    "evaluation.metrics": """
        accuracy count_correct mean_absolute_error r2_score root_mean_squared_error""",
    "evaluation.permutation": "permutation_importance",
    "evaluation.roc": "log_loss roc_auc roc_curve",
    "evaluation.silhouette": "silhouette_score",
    "evaluation.split": "holdout split_train_test take_fold",
    "evaluation.tuning": "choose_setting",
    "figures.cluster_plots": "plot_centers plot_clusters plot_dendrogram plot_explained_variance",
    "figures.column_plots": "plot_bell_curves plot_fit",
    "figures.model_plots": """
        plot_boundary plot_images plot_importances plot_losses plot_side_by_side plot_tree
        plot_weights""",
    "figures.score_plots": """
        plot_calibration_curve plot_confusion_matrix plot_intervals plot_learning_curve
        plot_partial_dependence plot_predictions plot_residuals plot_roc_curve""",
    "figures.setting_plots": "plot_coefficient_paths plot_elbow plot_scores",
    "figures.table_plots": "plot_correlation plot_histogram plot_scatter",
    "files.model_file": "load_model save_model",
    "models.agglomerative": "AgglomerativeClustering FittedAgglomerativeClustering",
    "models.baseline": """
        FittedMajorityClassifier FittedMeanRegressor MajorityClassifier MeanRegressor""",
    "models.boosting.ensemble": "FittedGradientBoostingClassifier FittedGradientBoostingRegressor",
    "models.boosting.model": "GradientBoostingClassifier GradientBoostingRegressor",
    "models.dbscan": "DBSCAN FittedDBSCAN",
    "models.kmeans": "FittedKMeans KMeans",
    "models.linear.formula": "Formula",
    "models.linear.logistic": "FittedLogisticRegression LogisticRegression",
    "models.linear.perceptron": "FittedPerceptron Perceptron",
    "models.linear.regression": "FittedLinearModel Lasso LinearRegression Ridge",
    "models.mixture": "FittedGaussianMixture GaussianMixture",
    "models.mlp": "FittedMLPClassifier FittedMLPRegressor MLPClassifier MLPRegressor",
    "models.naive_bayes": "FittedGaussianNB FittedMultinomialNB GaussianNB MultinomialNB",
    "models.neighbors": """
        FittedKNeighborsClassifier FittedKNeighborsRegressor KNeighborsClassifier
        KNeighborsRegressor""",
    "models.one_rule": "FittedOneRuleClassifier OneRuleClassifier",
    "models.svc": "SVC FittedSVC",
    "models.trees.decision_tree": """
        DecisionTreeClassifier DecisionTreeRegressor FittedDecisionTree
        FittedDecisionTreeClassifier cost_complexity_path""",
    "models.trees.forest": """
        FittedRandomForestClassifier FittedRandomForestRegressor RandomForestClassifier
        RandomForestRegressor""",
    "models.trees.grower": "entropy gini",
    "models.trees.tree": "Tree",
    "pipeline": "FittedPipeline Pipeline",
    "protocols": "FittedModel FittedStep Model Step",
    "rng": "Random",
    "stats": "deviation iqr_fences iqr_outliers mean median quantile",
    "steps.dates": "DateParts FittedDateParts",
    "steps.dummy": "Dummy FittedDummy",
    "steps.encoders": "FittedEncoder LeaveLevelOutEncoder RankEncoder TargetEncoder",
    "steps.imputers": """
        BlankCategory FittedGroupMedian FittedImputer GroupMedian MeanImputer MostFrequent""",
    "steps.pca": "PCA FittedPCA",
    "steps.polynomial": "FittedPolynomialFeatures PolynomialFeatures",
    "steps.ranges": "Bin Cap FittedBin FittedCap",
    "steps.scalers": "FittedMinMaxScaler FittedStandardScaler MinMaxScaler StandardScaler",
    "steps.word_counts": "FittedWordCounts WordCounts",
    "support.errors": """
        BlankError ColumnError ConvergenceWarning DataError MlbookError ModelFileError
        NotFittedError SettingError""",
    "table": "Row Table",
}
# Model files call these two functions, so they must keep their names for ever.
_FOR_FILES = {"saved_record": "files.saved_records", "saved_class": "files.old_formats"}
_MODULES = {name: module for module, names in _PUBLIC.items() for name in names.split()}
_MODULES |= _FOR_FILES

if TYPE_CHECKING:
    from mlbook.api import *  # noqa: F403
else:
    __all__ = sorted(_MODULES.keys() - _FOR_FILES.keys())

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module 'mlbook' has no attribute {name!r}")
        return getattr(import_module(f"mlbook.{_MODULES[name]}"), name)

    def __dir__() -> list[str]:
        return __all__
