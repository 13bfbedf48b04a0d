"""Evaluation: holding rows back, and scoring a model's predictions for them."""
