"""One module a command. Each has `main(args)`, which raises an `MlbookError` if it fails."""
