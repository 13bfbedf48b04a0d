"""Chapters 17 and 18: gradient boosting. Start with model.py, which calls the loop."""
