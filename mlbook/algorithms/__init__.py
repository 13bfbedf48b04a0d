"""What the chapters teach, on plain lists. Nothing here imports from outside this folder."""
