"""Chapters 3, 8 and 10: trees. chapters/ch03_trees.py gives the order to read them in."""
