"""Find the survivors among the real passengers (8.12)."""

from tests.helpers import DATA

TITANIC = DATA / "titanic.csv"


def test_there_are_81_survivors_among_the_test_rows(my, capsys):
    # If there are none, the labels may still be the texts "0" and "1".
    my.main(str(TITANIC))
    assert " of 81" in capsys.readouterr().out


def test_the_program_finds_63_of_them(my, capsys):
    # A tree that is not balanced finds 61, and one that may ask about Survived finds all 81.
    # The order of the columns and of the rows settles ties, so another order may find 65.
    my.main(str(TITANIC))
    assert "63 of 81" in capsys.readouterr().out


def test_the_first_500_passengers_give_other_numbers(my, write, capsys):
    lines = TITANIC.read_text(encoding="utf-8").splitlines(keepends=True)
    my.main(str(write("".join(lines[:501]))))
    assert "34 of 45" in capsys.readouterr().out


def test_the_fitted_pipeline_is_saved(my, load):
    my.main(str(TITANIC))
    new = load("Pclass,Sex,Age,SibSp,Parch,Fare,Embarked\n1,female,,0,0,50,C\n3,male,,0,0,8,S\n")
    assert [int(label) for label in my.load_model("my_titanic.pkl").predict(new)] == [1, 0]


def test_the_file_runs_by_itself(run_file, capsys):
    # Python sets __name__ to "__main__" in the file that it is asked to run.
    run_file(name="__main__")
    assert "63 of 81" in capsys.readouterr().out


def test_importing_the_file_does_not_run_the_program(run_file, capsys):
    run_file(name="titanic")
    assert "63 of 81" not in capsys.readouterr().out
