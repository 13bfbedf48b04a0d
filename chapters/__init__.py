"""A lesson a chapter. The files with no number hold what several lessons share."""
