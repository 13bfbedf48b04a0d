"""The public names, for editors and type checkers. At run time `mlbook` uses public_names.py."""

from mlbook.algorithms.ch03_tree import Leaf, Node, Split, weighted_gini
from mlbook.algorithms.ch08_preparing import balanced_weights
from mlbook.algorithms.ch17_bins import CategoryBins, NumberBins
from mlbook.algorithms.ch17_splits import CategorySplit, NumberSplit
from mlbook.algorithms.ch20_voting import Machine
from mlbook.algorithms.ch21_network import Layer
from mlbook.algorithms.ch22_hierarchy import Merge
from mlbook.apps.pages.notebook import show_lesson
from mlbook.datasets import make_blobs, make_circles, make_moons
from mlbook.evaluation.bootstrap import bootstrap_interval
from mlbook.evaluation.calibration import calibration_curve
from mlbook.evaluation.confusion import ConfusionMatrix, f1_score, precision, recall
from mlbook.evaluation.cross_validation import cross_validate, try_on
from mlbook.evaluation.dependence import partial_dependence
from mlbook.evaluation.folds import (
    group_k_fold,
    group_shuffle_split,
    k_fold,
    stratified_k_fold,
    time_holdout,
    time_series_split,
)
from mlbook.evaluation.learning_curve import learning_curve
from mlbook.evaluation.metrics import (
    accuracy,
    count_correct,
    mean_absolute_error,
    r2_score,
    root_mean_squared_error,
)
from mlbook.evaluation.permutation import permutation_importance
from mlbook.evaluation.roc import log_loss, roc_auc, roc_curve
from mlbook.evaluation.silhouette import silhouette_score
from mlbook.evaluation.split import holdout, split_train_test, take_fold
from mlbook.evaluation.tuning import choose_setting
from mlbook.figures.cluster_plots import (
    plot_centers,
    plot_clusters,
    plot_dendrogram,
    plot_explained_variance,
)
from mlbook.figures.column_plots import plot_bell_curves, plot_fit
from mlbook.figures.diagram_plots import plot_diagram, plot_steps
from mlbook.figures.model_plots import (
    plot_boundary,
    plot_images,
    plot_importances,
    plot_losses,
    plot_side_by_side,
    plot_tree,
    plot_weights,
)
from mlbook.figures.score_plots import (
    plot_calibration_curve,
    plot_confusion_matrix,
    plot_intervals,
    plot_learning_curve,
    plot_partial_dependence,
    plot_predictions,
    plot_residuals,
    plot_roc_curve,
)
from mlbook.figures.setting_plots import plot_coefficient_paths, plot_elbow, plot_scores
from mlbook.figures.table_plots import plot_correlation, plot_histogram, plot_scatter
from mlbook.files.model_file import load_model, save_model
from mlbook.models.agglomerative import (
    AgglomerativeClustering,
    FittedAgglomerativeClustering,
)
from mlbook.models.baseline import (
    FittedMajorityClassifier,
    FittedMeanRegressor,
    FittedOneRuleClassifier,
    MajorityClassifier,
    MeanRegressor,
    OneRuleClassifier,
)
from mlbook.models.boosting.ensemble import (
    FittedGradientBoostingClassifier,
    FittedGradientBoostingRegressor,
)
from mlbook.models.boosting.model import GradientBoostingClassifier, GradientBoostingRegressor
from mlbook.models.dbscan import DBSCAN, FittedDBSCAN
from mlbook.models.kmeans import FittedKMeans, KMeans
from mlbook.models.linear.formula import Formula
from mlbook.models.linear.logistic import FittedLogisticRegression, LogisticRegression
from mlbook.models.linear.perceptron import FittedPerceptron, Perceptron
from mlbook.models.linear.regression import FittedLinearModel, Lasso, LinearRegression, Ridge
from mlbook.models.mixture import FittedGaussianMixture, GaussianMixture
from mlbook.models.mlp import FittedMLPClassifier, FittedMLPRegressor, MLPClassifier, MLPRegressor
from mlbook.models.naive_bayes import (
    FittedGaussianNB,
    FittedMultinomialNB,
    GaussianNB,
    MultinomialNB,
)
from mlbook.models.neighbors import (
    FittedKNeighborsClassifier,
    FittedKNeighborsRegressor,
    KNeighborsClassifier,
    KNeighborsRegressor,
)
from mlbook.models.svc import SVC, FittedSVC
from mlbook.models.trees.decision_tree import (
    DecisionTreeClassifier,
    DecisionTreeRegressor,
    FittedDecisionTree,
    FittedDecisionTreeClassifier,
    cost_complexity_path,
)
from mlbook.models.trees.forest import (
    FittedRandomForestClassifier,
    FittedRandomForestRegressor,
    RandomForestClassifier,
    RandomForestRegressor,
)
from mlbook.models.trees.grower import entropy, gini
from mlbook.models.trees.tree import Tree
from mlbook.pipeline import FittedPipeline, Pipeline
from mlbook.protocols import FittedModel, FittedStep, Model, Step
from mlbook.rng import Random
from mlbook.stats import deviation, iqr_fences, iqr_outliers, mean, median, quantile
from mlbook.steps.dates import DateParts, FittedDateParts
from mlbook.steps.dummy import Dummy, FittedDummy
from mlbook.steps.encoders import FittedEncoder, LeaveLevelOutEncoder, RankEncoder, TargetEncoder
from mlbook.steps.imputers import (
    BlankCategory,
    FittedGroupMedian,
    FittedImputer,
    GroupMedian,
    MeanImputer,
    MostFrequent,
)
from mlbook.steps.pca import PCA, FittedPCA
from mlbook.steps.polynomial import FittedPolynomialFeatures, PolynomialFeatures
from mlbook.steps.ranges import Bin, Cap, FittedBin, FittedCap
from mlbook.steps.scalers import (
    FittedMinMaxScaler,
    FittedStandardScaler,
    MinMaxScaler,
    StandardScaler,
)
from mlbook.steps.word_counts import FittedWordCounts, WordCounts
from mlbook.support.errors import (
    BlankError,
    ColumnError,
    ConvergenceWarning,
    DataError,
    MlbookError,
    ModelFileError,
    NotFittedError,
    SettingError,
)
from mlbook.table import Row, Table
