"""Chapters 3, 8 and 10: trees. Start with impurity.py, and then read growing.py."""
