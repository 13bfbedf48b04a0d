"""Chapters 17 and 18: gradient boosting. chapters/ch17_boosting.py gives the reading order."""
