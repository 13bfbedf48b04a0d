"""Public names: figures."""
