import pytest

import mlbook as ml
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
        "a\r=b",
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
    words = mlbook("explain", trained()).words
    assert "reads code (text), size (number)" in words
    assert "1. Fill blanks: size with" in words
    assert "size <= 5 small (8 rows, 100%)" in words


@pytest.mark.parametrize(
    ("model", "reason"),
    [
        ("tree", "size <= 5 (it is 2) so small"),
        ("forest", "In the first of 100 trees"),
        ("boosting", "In the first tree"),
        ("knn", "neighbour's distance"),
        ("perceptron", "size 2"),
    ],
)
def test_explain_shows_how_one_row_is_decided(mlbook, write, trained, model, reason):
    words = mlbook(
        "explain", trained("--model", model), write("code,size\nA,9\n007,2\n"), "--row", 2
    ).words
    assert reason in words
    assert "Prediction: small" in words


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
