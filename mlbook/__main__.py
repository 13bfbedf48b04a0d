"""Makes `python3 -m mlbook` the same as the `mlbook` command."""

from mlbook.apps.cli import start

if __name__ == "__main__":
    raise SystemExit(start())
