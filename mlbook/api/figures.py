"""Public names: figures."""

from mlbook.apps.lessons.plots import (
    plot_boundary,
    plot_clusters,
    plot_dendrogram,
    plot_importances,
    plot_losses,
    plot_tree,
)
from mlbook.apps.lessons.score_plots import (
    plot_calibration_curve,
    plot_confusion_matrix,
    plot_learning_curve,
    plot_partial_dependence,
    plot_predictions,
    plot_residuals,
    plot_roc_curve,
)
from mlbook.apps.pages.notebook import show_lesson
