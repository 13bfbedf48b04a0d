"""What fitted steps and models say of themselves: `describe`, `explain` and HTML."""
