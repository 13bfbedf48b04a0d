"""The `plot_` functions, the kinds of figure that they return, and the drawing of those."""
