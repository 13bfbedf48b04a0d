"""Find the survivors among the real passengers (8.12)."""

from tests.helpers import DATA

TITANIC = DATA / "titanic.csv"


def test_the_program_finds_63_of_the_81_survivors_among_the_test_rows(my, capsys):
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


def test_the_file_runs_by_itself(my, run_as_a_script, capsys):
    run_as_a_script(my)
    assert "63 of 81" in capsys.readouterr().out
