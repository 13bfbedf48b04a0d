"""Models: each learns from training rows, then predicts for any table."""
