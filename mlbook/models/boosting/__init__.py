"""Chapters 17 and 18: gradient boosting. Start with the loop, in model.py."""
