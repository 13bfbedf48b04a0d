"""Chapters 3, 8 and 10: trees. Read `impurity`, `nodes`, `splitting`, `growing`, in that order."""
