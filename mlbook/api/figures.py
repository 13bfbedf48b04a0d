"""Public names: figures."""

from mlbook.apps.lessons.cluster_plots import (
    plot_centers,
    plot_clusters,
    plot_dendrogram,
    plot_explained_variance,
)
from mlbook.apps.lessons.column_plots import plot_bell_curves, plot_fit
from mlbook.apps.lessons.plots import (
    plot_boundary,
    plot_images,
    plot_importances,
    plot_losses,
    plot_side_by_side,
    plot_tree,
    plot_weights,
)
from mlbook.apps.lessons.score_plots import (
    plot_calibration_curve,
    plot_confusion_matrix,
    plot_intervals,
    plot_learning_curve,
    plot_partial_dependence,
    plot_predictions,
    plot_residuals,
    plot_roc_curve,
)
from mlbook.apps.lessons.setting_plots import plot_coefficient_paths, plot_elbow, plot_scores
from mlbook.apps.pages.notebook import show_lesson
