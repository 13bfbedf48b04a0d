"""Preprocessing steps: each learns something from training rows, then transforms any table."""
