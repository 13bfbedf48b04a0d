"""What the algorithms lean on, with no machine learning in it: checks, errors, limits, display."""
