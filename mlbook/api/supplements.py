"""Public names: supplements."""
