"""Chapters 7, 10, 12 and 16: models that weigh each column and add up. `formula` is their heart."""
