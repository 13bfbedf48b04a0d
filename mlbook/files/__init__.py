"""Reading and writing CSV files and model files."""
