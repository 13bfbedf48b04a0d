import sys

import pytest

import mlbook as ml
from mlbook.apps.own_data import new_file
from mlbook.support import limits
from tests.helpers import table

TRAINING = "code,size,kind\n" + "007,1.5,small\n2,9.5,=big\nA,8.5,=big\n" * 10


@pytest.fixture
def trained(mlbook, write):
    def train(*options):
        assert mlbook(
            "train", write(TRAINING, "train.csv"), "--target", "kind", "--save", "m.pkl", *options
        ).words
        return "m.pkl"

    return train


def test_each_input_row_comes_back_in_order_with_its_prediction(mlbook, write, trained):
    result = mlbook("predict", trained(), write("note,SIZE,code\nfirst,1.50,007\nsecond,9,2\n"))
    assert result.out == "note,SIZE,code,prediction\nfirst,1.50,007,small\nsecond,9,2,'=big\n"


def test_a_code_that_looks_like_a_number_is_still_text(mlbook, write, trained):
    result = mlbook("predict", trained("--drop", "size"), write("code\n007\n"))
    assert (result.rows, result.err) == ([{"code": "007", "prediction": "small"}], "")


@pytest.mark.parametrize("model", ["tree", "boosting", "knn", "logistic"])
def test_blanks_and_unseen_categories_are_handled_and_the_unseen_counted(
    mlbook, write, trained, model
):
    result = mlbook(
        "predict", trained("--model", model), write("code,size\n,1\nZ,\nY,NA\n"), "--proba"
    )
    assert [
        float(r["probability_small"]) + float(r["probability_=big"]) for r in result.rows
    ] == pytest.approx([1] * 3)
    assert "'code' has 2 rows with a category" in result.err


def test_formulas_stay_text_and_negative_numbers_stay_numbers(mlbook, write, trained):
    path = write('code,size,@a,b,c,d\n2,-1.5,=1+1,-2+3,+x,"a\r=b"\n')
    (row,) = mlbook("predict", trained(), path).rows
    assert [row[name] for name in ["size", "'@a", "b", "c", "d"]] == [
        "-1.5",
        "'=1+1",
        "'-2+3",
        "'+x",
        "a\r'=b",
    ]


def test_decimal_commas_come_out_as_points(mlbook, write, trained):
    assert mlbook("predict", trained(), write("code;size\n2;1.009,5\n")).rows[0]["size"] == "1009.5"


def test_output_goes_to_a_file_but_never_over_an_input(mlbook, write, trained, tmp_path):
    path, model = write("code,size\n2,9\n"), trained()
    assert mlbook("predict", model, path, "--output", "out/new.csv").out == ""
    assert (tmp_path / "out/new.csv").read_text() == "code,size,prediction\n2,9,'=big\n"
    (tmp_path / "link.csv").symlink_to(path)
    for output in ["file.csv", "link.csv", model]:
        assert "would overwrite" in mlbook("predict", model, path, "--output", output).error
    assert "a name for a model" in mlbook("predict", model, path, "--output", "other.pkl").error
    assert path.read_text() == "code,size\n2,9\n"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("code,sise\n2,9\n", "no column 'size'; did you mean 'sise'"),
        ("code,size\n2,large\n", "line 2, column 'size': 'large'"),
        ("code,size,prediction\n2,9,x\n", "already has a column 'prediction'"),
        ("code;size\n2;3,500\n", "3,500 may be thousands or a fraction"),
        ("code\tsize\n2\t3.500\n", "3.500 may be thousands or a fraction"),
    ],
)
def test_a_file_that_does_not_suit_is_one_line(mlbook, write, trained, text, message):
    assert message in mlbook("predict", trained(), write(text)).error


def test_only_a_pipeline_will_do(mlbook, write):
    ml.save_model(ml.MeanRegressor().fit(table(a=[1]), [1]), "bare.pkl")
    assert "Pipeline([], model)" in mlbook("predict", "bare.pkl", write("a\n1\n")).error
    assert "not an mlbook model" in mlbook("explain", write("a\n1\n")).error


def test_explain_puts_the_steps_and_the_model_in_words(mlbook, trained):
    words = mlbook("explain", trained("--model", "tree")).words
    assert "reads code (text), size (number)" in words
    assert "1. Fill blanks: size with" in words
    assert "size <= 5 small (8 rows, 100%)" in words


@pytest.mark.parametrize("model", ["tree", "forest", "boosting", "knn", "perceptron"])
def test_explain_shows_how_one_row_is_decided(mlbook, write, trained, model):
    path = write("code,size\nA,9\n007,2\n")
    words = mlbook("explain", trained("--model", model), path, "--row", 2).words
    fitted = ml.load_model("m.pkl")
    assert "code 007 size 2" in words
    assert "Prediction: small" in words
    if hasattr(fitted.model, "explain"):
        reason = fitted.model.explain(fitted.transform(table(code=["007"], size=[2])), 0)
        assert " ".join(reason.split()) in words


def test_explain_needs_a_row_that_exists(mlbook, write, trained):
    path = write("code,size\nA,9\n")
    assert "both FILE and --row" in mlbook("explain", trained(), path).error
    assert "from 1 to 1" in mlbook("explain", trained(), path, "--row", 2).error


def test_a_category_in_another_letter_case_is_the_same_category(mlbook, write, trained):
    result = mlbook(
        "predict",
        trained("--drop", "size", "--model", "logistic"),
        write("code\na\nA\n"),
        "--proba",
    )
    assert (len({row["probability_small"] for row in result.rows}), result.err) == (1, "")


def test_empty_lines_among_the_rows_are_counted(mlbook, write, trained):
    result = mlbook("predict", trained(), write('code,size,note\n2,9,"a\nb"\n,,\n2,9,\n\n'))
    assert (len(result.rows), result.err) == (2, "mlbook: left out 1 empty line among the rows\n")


def test_rows_of_empty_cells_and_titles_are_counted_wherever_they_stand(mlbook, write, trained):
    result = mlbook("predict", trained(), write("Orders\ncode,size\n,\n2,9\n,\n"))
    assert len(result.rows) == 1
    assert "1 line above the header" in result.err
    assert "2 empty lines" in result.err


def test_keep_and_name_give_what_a_competition_wants(mlbook, write, trained):
    path = write("id,code,size,kind\n5,007,1,?\n")
    result = mlbook("predict", trained(), path, "--keep", "ID", "--name", "kind")
    assert result.out == "id,kind\n5,small\n"
    assert "choose another --name" in mlbook("predict", "m.pkl", path, "--name", "kind").error
    assert "no column 'di'" in mlbook("predict", "m.pkl", path, "--keep", "di").error
    assert "--name needs" in mlbook("predict", "m.pkl", path, "--name", "").error


def test_an_index_is_passed_through(mlbook, write, trained):
    result = mlbook("predict", trained(), write(",code,size\n7,007,1\n"))
    assert result.out == ",code,size,prediction\n7,007,1,small\n"


def test_a_header_alone_gives_a_header(mlbook, write, trained):
    result = mlbook("predict", trained(), write("code,size\n"), "--proba")
    assert result.out == "code,size,prediction,probability_=big,probability_small\n"
    assert "no rows" in mlbook("explain", "m.pkl", "file.csv", "--row", 1).error


def test_a_regressor_is_not_asked_for_probabilities(mlbook, write):
    ml.save_model(ml.Pipeline([], ml.MeanRegressor()).fit(table(a=[1]), [1]), "m.pkl")
    assert "leave out --proba" in mlbook("predict", "m.pkl", write("a\n1\n"), "--proba").error


def test_signs_as_labels_are_not_formulas(mlbook, write):
    path = write("a,y\n" + "1,+\n2,-\n" * 9)
    mlbook("train", path, "--target", "y", "--save", "m.pkl")
    assert mlbook("predict", "m.pkl", path).out.startswith("a,y,prediction\n1,+,+\n2,-,-\n")


@pytest.mark.parametrize("options", [[], ["--decimal", ","]])
@pytest.mark.parametrize("cell", ["100.200", "123 456 789", "1,5", "1.200,50 €", "'+44", "'=A1"])
def test_a_column_that_the_model_does_not_read_stays_as_typed(
    mlbook, write, trained, cell, options
):
    path = write(f"code;size;other\n2;9,5;{cell}\n")
    (row,) = mlbook("predict", trained(), path, *options).rows
    assert (row["size"], row["other"]) == ("9.5", cell)


def test_a_last_row_with_the_known_category_total_is_predicted(mlbook, write):
    training = write("brand,y\n" + "Total,Sum\nShell,b\n" * 9, "train.csv")
    mlbook("train", training, "--target", "y", "--model", "tree", "--save", "m.pkl")
    rows = mlbook("predict", "m.pkl", write("brand\nShell\nTOTAL\n")).rows
    assert [row["prediction"] for row in rows] == ["b", "Sum"]
    assert "2 rows" in mlbook("evaluate", "m.pkl", write("brand,y\nShell,b\nTotal,Sum\n")).words
    assert "row of totals" in mlbook("predict", "m.pkl", write("brand\nShell\n合計\n")).error


def test_an_unused_column_can_confirm_the_usual_decimal_mark_but_not_the_other(
    mlbook, write, trained
):
    assert (
        mlbook("predict", trained(), write("code;size;t\n2;3,500;0,5\n")).rows[0]["size"] == "3.500"
    )
    assert "--decimal" in mlbook("predict", "m.pkl", write("code;size;t\n2;6.611;2.0\n")).error


@pytest.mark.parametrize(
    ("saved_as", "options", "mark"),
    [("utf-8", [], ""), ("utf-8-sig", [], "\ufeff"), ("cp932", ["--encoding", "cp932"], "\ufeff")],
)
def test_the_output_is_utf8_and_marked_unless_the_input_was_unmarked_utf8(
    mlbook, write, trained, tmp_path, saved_as, options, mark
):
    path = write("code,size,名前\n007,1,花子\n".encode(saved_as))
    expected = f"{mark}code,size,名前,prediction\n007,1,花子,small\n"
    assert mlbook("predict", trained(), path, *options).out == expected
    mlbook("predict", "m.pkl", path, "--output", "o.csv", *options)
    assert (tmp_path / "o.csv").read_bytes() == expected.encode()


def test_a_terminal_is_sent_no_control_character(mlbook, write, trained, monkeypatch):
    model, path = trained(), write("code,size,note\n007,1,\x1b[2Jhi\n")
    assert "\x1b[2Jhi" in mlbook("predict", model, path).out
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert r"007,1,\x1b[2Jhi,small" in mlbook("predict", model, path).out


@pytest.mark.parametrize("model", ["tree", "boosting", "logistic"])
def test_no_other_command_prints_a_control_character(mlbook, write, model):
    path = write("a\x1b[1m,y\x07\n" + "\x1b[2J,p\x1b[0m\nb\x9b,q\n" * 9)
    results = [
        mlbook("train", path, "--target", "y\x07", "--model", model, "--save", "m.pkl"),
        mlbook("explain", "m.pkl"),
        mlbook("explain", "m.pkl", path, "--row", 1),
        mlbook("evaluate", "m.pkl", path),
    ]
    assert all(r.words and (r.out + r.err).replace("\n", "").isprintable() for r in results)


@pytest.fixture
def small_blocks(monkeypatch):
    return lambda: monkeypatch.setattr(new_file, "BLOCK_ROWS", 2)


def test_blocks_give_what_the_whole_file_gives(mlbook, write, trained, small_blocks):
    path = write("code;size;t\n007;1.500;1,250\n;;\nZ;2;3\n2;9;4\nY;1;5\nA;1,5;6\n")
    commands = [("predict", trained(), path, "--proba"), ("explain", "m.pkl", path, "--row", 5)]
    whole = [mlbook(*command) for command in commands]
    assert whole[0].rows[0]["size"] == "1500"  # only the last row proves that
    small_blocks()
    assert [mlbook(*command) for command in commands] == whole


@pytest.mark.parametrize(("last", "message"), [("2,big", "line 5"), ("2,3 €", "in '$'")])
def test_a_mistake_in_a_late_block_comes_before_any_output(
    mlbook, write, trained, small_blocks, last, message
):
    small_blocks()
    result = mlbook("predict", trained(), write(f"code,size\n2,$1\n2,$2\n2,3\n{last}\n"))
    assert message in result.error
    assert result.out == ""


def test_a_pipelines_error_says_where_its_block_starts(mlbook, write, small_blocks, tmp_path):
    ml.save_model(ml.Pipeline([], ml.LinearRegression()).fit(table(a=[1, 2]), [1, 2]), "m.pkl")
    small_blocks()
    error = mlbook("predict", "m.pkl", write("a\n1\n2\n3\nNA\n"), "--output", "o.csv").error
    assert "with line 4 as row 1: column 'a' is blank in row 2" in error
    assert not list(tmp_path.glob("o.csv*"))


def test_a_file_whose_dummies_would_pass_the_limit_is_predicted(
    mlbook, write, trained, monkeypatch
):
    model = trained()
    monkeypatch.setattr(limits, "MAX_GENERATED_CELLS", 100)
    monkeypatch.setattr(new_file, "BLOCK_NUMBER_CELLS", 100)
    assert len(mlbook("predict", model, write("code,size\n" + "2,9\n" * 200)).rows) == 200
