"""What `train`, `compare`, `predict` and `explain` share: the library, applied to a user's file."""
