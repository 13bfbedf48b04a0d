import json

import pytest

from mlbook.apps import cores
from tests.helpers import table


@pytest.fixture
def run(mlbook, monkeypatch):
    """Run a command on a table of these columns, of which `y` is the target."""
    monkeypatch.setattr(cores, "count_cores", lambda: 1)

    def run(columns, *options, command="train"):
        table(**columns).save("table.csv")
        return mlbook(command, "table.csv", "--target", "y", *options)

    return run


@pytest.fixture
def found(run):
    """What `train --json` prints for such a table."""
    return lambda columns, *options: json.loads(run(columns, *options, "--json").words)


@pytest.fixture
def check_script(run, found, capsys):
    """Require that the script which `train` prints gives every score that `train` gave."""

    def check(columns, *options):
        result = found(columns, *options)
        scores = dict(result["test"])
        if second := result["new_groups"]:
            scores |= {f"new groups: {name}": score for name, score in second["test"].items()}
        shown = run(columns, *options).out
        exec(shown.split("The same in Python:")[1], {})
        printed = capsys.readouterr().out.splitlines()
        assert printed == [f"{name} {round(score, 4)}" for name, score in scores.items()]
        assert max(map(len, shown.splitlines())) <= 80

    return check
