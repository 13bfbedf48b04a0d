"""Speed and memory beside scikit-learn, pandas and R's gbm. docs/benchmarks.md has the method."""
