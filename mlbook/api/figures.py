"""Public names: figures."""

from mlbook.apps.lessons.plots import (
    plot_boundary,
    plot_calibration_curve,
    plot_clusters,
    plot_confusion_matrix,
    plot_dendrogram,
    plot_importances,
    plot_learning_curve,
    plot_losses,
    plot_partial_dependence,
    plot_predictions,
    plot_residuals,
    plot_roc_curve,
    plot_tree,
)
from mlbook.apps.pages.notebook import show_lesson
