"""Public names: evaluation."""

from mlbook.class_weights import balanced_weights
from mlbook.datasets import make_blobs, make_circles, make_moons
from mlbook.evaluation.bootstrap import bootstrap_interval
from mlbook.evaluation.calibration import calibration_curve
from mlbook.evaluation.confusion import ConfusionMatrix, f1_score, precision, recall
from mlbook.evaluation.cross_validation import cross_validate, try_on
from mlbook.evaluation.folds import k_fold, stratified_k_fold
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
from mlbook.evaluation.split import holdout, split_train_test
from mlbook.evaluation.tuning import choose_setting
from mlbook.models.agglomerative import (
    AgglomerativeClustering,
    FittedAgglomerativeClustering,
    Merge,
)
from mlbook.models.dbscan import DBSCAN, FittedDBSCAN
from mlbook.models.kmeans import FittedKMeans, KMeans
from mlbook.models.mixture import FittedGaussianMixture, GaussianMixture
