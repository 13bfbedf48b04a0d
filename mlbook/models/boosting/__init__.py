"""Chapters 17 and 18: gradient boosting. Read `losses` and `model` first; the rest is speed."""
