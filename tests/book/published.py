"""Where each lesson prints each of the book's figures, in the order printed.

In a phrase, <...> holds the book's figure and * stands for a number that the book doesn't give.
A figure that starts with ~ is one that the lesson prints with more digits than the book does.
One that ends with ±0.0005 is met by any number that is no further from it than that.
The same phrases find the figures in a run on the book's files and in a run on look-alikes.
"""

import re
from decimal import Decimal

from mlbook.editions import LIKE_JAVA

FIGURE = re.compile("<([^<>]*)>")

PHRASES = {
    "01": ["Each of the <19> rows", "20s like きのこ <14> <19> <0.7368> learned"],
    "02": [
        "of <150> rows, 5 columns)",
        "がく片長さ number <2> がく片幅 number <1> 花弁長さ number <2> 花弁幅 number <2>",
        "種類 text <0>",
        "<105> rows are for training and <45> for testing",
        "Features: がく片長さ, がく片幅, 花弁長さ, 花弁幅.",
        "がく片長さ <0.420291> * * がく片幅 <0.431429> * *",
        "花弁長さ <0.496408> * * 花弁幅 <0.457961> * *",
    ],
    "03": [
        "depth train test 1 <0.6762> <0.6444> 2 <0.9333> <0.9556> 3 <0.9524> <0.9556> "
        "4 <0.9524> <0.9556> 5 <0.9714> <0.9556> unlimited <1.0000> <0.9556> baseline",
        "of them. <花弁幅> * <0.2950> <Iris-setosa> (* rows, *) * * * "
        "<花弁幅> * <0.6500> <Iris-versicolor> (* rows, *) * * * <Iris-virginica> (",
    ],
    "07": [
        "<100> rows, <99> kept. Split: <79> train, <20> test.",
        "sales is <6035.99> (the intercept)",
        "SNS1 <1.1733> SNS2 <0.3771> actor <0.3097> original <272.5036> Each",
        "RMSE linear regression <0.7140> <339.21> <413.57> baseline",
    ],
    "08": [
        "<891> rows: <342> survived, <549> died. Split: <712> train, <179> test.",
        "none <0.847> <0.816> <61> of <81> balanced <0.837> <0.810> <63> of <81>",
        "predicts [<1>, <0>]",
        "1 female <33> 1 male <45> 2 female <28> 2 male <29> 3 female <21> 3 male <25>",
    ],
    "09": [
        "Split: <70> train, <30> test.",
        "there are <14> features: ZN, INDUS, CHAS, NOX, RM, AGE, DIS, RAD, TAX, PTRATIO, B, LSTAT, "
        "CRIME_low, CRIME_very_low.",
        "after RM * * <0.00> <1.00> LSTAT",
        "the columns 70 3 <0.6643> <0.2932> with squares 70 6 <0.8242> <0.4875> "
        "with squares and products 70 9 <0.8302> <0.4413> "
        "squares, outliers removed <61> 6 <0.7633> <0.6437> the same",
        "PRICE * * * * <9> ##",
        "mean cnt <晴れ> <4876.8> <曇り> <4052.7> <雨> <1803.3>",
    ],
    "10": [
        "depth train test unlimited <1.0000> <0.9333> 2 <0.9238> <0.9333> In one tree",
        "がく片長さ <0.2128±0.0005> がく片幅 <0.1062±0.0005> "
        "花弁長さ <0.2587±0.0005> 花弁幅 <0.4223±0.0005> ##",
        "tree, depth 2 <0.9333> <0.9556> logistic regression <0.8952> <0.9556> library's",
    ],
    "11": [
        "F1 1 * <0.7027> * * 2",
        "mean <0.7677> <0.8239> <0.5640> <0.6384> The",
        "died TN <88> FP <22> survived FN <17> TP <52> P and N",
        "log loss logistic regression <117> * * tree",
        "MAE linear regression <406.49> <321.31> with no shuffle <410.42> * baseline",
    ],
    "12": [
        "Of the <98> rows left, we take <47> to train, <21> to validate and <30> to test.",
        "sum of sizes 0 <0.8605> <0.8252> <14.215> 0.1 <0.8605> <0.8264> <13.946> "
        "1 <0.8597> <0.8309> <12.991> 10 <0.8450> <0.8097> <10.409> "
        "100 <0.6460> <0.5722> <6.013> ##",
        "Alpha <1> is chosen, with an intercept of <22.17>. Its test R² is <0.4384>, "
        "against <0.3357> with",
        "alpha 1 alpha 10 alpha 50 alpha 100 RM",
        "RM PTRATIO * <0> <0> <0> RM LSTAT * * <0> <0> PTRATIO^2 * * <0> <0> "
        "PTRATIO LSTAT * <0> <0> <0> LSTAT^2 * <0> <0> <0> terms dropped <0> <3> <5> <5>",
    ],
    "13": [
        "<100> rows. Each component is a weighted sum of the <15> standardised",
        "PC1 <0.4110> * * PC2 <0.1448> * * PC3 <0.1019> * * PC4 <0.0645> * * PC5 <0.0623> * * "
        "PC6 <0.0581> <0.8427> * PC7",
        "0.8 of the variance: <6>. ##",
        "Largest in PC1: <INDUS 0.359, NOX 0.350, TAX 0.328>. "
        "Largest in PC2: <PRICE 0.444, CRIME_low 0.423, RM 0.405>. column",
    ],
    "14": [
        "with k-means++ 1 <2640.00> * 2 <1954.18> * 3 <1614.00> * 4 <1345.54> * 5 <1085.74> * "
        "6 <990.29> * 7 <902.93> * 8 <750.94> * 9 <724.76> * 10 <705.72> *",
        "Delicassen * <257> <8219> <3040> <3909> <2209> <1047> <972> * <91> * * * * * * "
        "* <78> * * * * * * * <10> * * * * * * * <4> *",
    ],
    "15": [
        '"models": {"cinema": true, "survived": true}',
        '"original": 1} * 200 * {"prediction": <7272.902816>}',
        '"Fare": 80} * 200 * {"prediction": <1>,',
    ],
    "A": [
        "<19,532> train, <4,883> validation, <2,713> test. Of all the rows, <8,683> are positive.",
        "(this file has <7,044>),",
        "F1 1 * * * <0.6330> 2 * * * <0.6330> 3 * * * <0.6736> 4 * * * <0.7028> "
        "5 * * * <0.7214> 6 * * * <0.7196> 7",
    ],
}


PYTHON = {
    **{chapter: PHRASES[chapter] for chapter in ("01", "13")},
    "02": PHRASES["02"][:5],
    "03": [
        "depth train test 1 <0.6857> <0.6222> 2 <0.9333> <0.9556> 3 <0.9619> <0.9111> "
        "4 <0.9714> <0.9111> 5 <0.9714> <0.9111> unlimited <1.0000> <0.9111> baseline",
        "* * <0.2950> * (* rows, *) * * * * * <0.6500> *",
    ],
    "07": [
        "sales is <6323.61> (the intercept)",
        "SNS1 <1.2576> SNS2 <0.4736> actor <0.2728> original <264.9150>",
        "RMSE linear regression <0.6811> <311.63> <367.57> baseline",
    ],
    "08": [
        "none <0.850> * <45> of <69> balanced <0.840> <0.838> <51> of <69>",
        "predicts [<1>, <0>]",
    ],
    "09": [
        "the columns 70 3 <0.6730> <0.5848> with squares 70 6 <0.8375> <0.7283> "
        "with squares and products 70 9 <0.8643> <0.5799> "
        "squares, outliers removed <63> 6 <0.6443> <0.6268>",
    ],
    "10": [
        "unlimited <1.0000> <0.8667> 2 <0.9429> <0.9556>",
        "がく片長さ <0.1942±0.0005> がく片幅 <0.1257±0.0005> "
        "花弁長さ <0.1904±0.0005> 花弁幅 <0.4897±0.0005> ##",
        "tree, depth 2 <0.9333> <0.9556> logistic regression <0.9238> <0.8889>",
    ],
    "11": [
        "mean <0.7733> <0.8221> <0.5599> <0.6485> The",
        "died TN <152> FP <5> survived FN <51> TP <60> P and N",
        "log loss logistic regression * * * tree * <~0.82> *",
        "MAE linear regression <401.34> <316.64> with",
    ],
    "12": [
        "sum of sizes 0 * <0.5865> * 0.1 * <0.5898> * 1 * <0.6136> * 10 * <0.6797> * "
        "100 * <0.5711> *",
        "Alpha <10> is chosen, with an intercept of * Its test R² is <0.6317>, against <0.5683> ",
        "alpha 10 alpha 23.5 alpha 50 alpha 100 RM * * <0> * * PTRATIO",
        "PTRATIO LSTAT * * <0> * * LSTAT^2 * * * * * terms dropped * * <2> * *",
    ],
    "14": [
        "with k-means++ 1 <2640.00> * 2 <1954.80> * 3 <1610.15> * 4 <1345.47> * 5 <1070.46> * "
        "6 <934.77> * 7 <890.83> * 8 <798.85> * 9 <746.01> * 10 <617.64> *",
        "Delicassen * <277> * * * * * * * <96> * * * * * * * <54> * * * * * * "
        "* <11> * * * * * * * <2> *",
    ],
    "15": ['"original": 1} * 200 * {"prediction": <~7895.31>}', '"1": <~0.1622>}}'],
    "A": PHRASES["A"],
}
# The six editions that draw Java's random numbers share these.
SHARED_WITH_JAVA = {
    **{chapter: PYTHON[chapter] for chapter in ("01", "02", "13", "A")},
    "03": [
        "depth train test 1 <0.6762> <0.6444> 2 <0.9333> <0.9556> 3 <0.9524> <0.9556> "
        "4 <0.9619> <0.9556> 5 <0.9810> <0.9333> unlimited <1.0000> <0.9333> baseline",
    ],
    "07": [
        "sales is <6114.60> (the intercept)",
        "RMSE linear regression <0.6184> <302.20> <376.14> baseline",
    ],
    "08": ["none <0.854> <0.799> <59> of <79> balanced <0.848> <0.804> <65> of <79>"],
    "09": [
        "the columns 70 3 <0.6056> <0.6950> with squares 70 6 <0.7740> <0.8628> "
        "with squares and products 70 9 <0.7953> <0.8213> "
        "squares, outliers removed * 6 <0.6717> <0.7947>",
    ],
    "11": [
        "mean <0.7811> <0.7759> <0.6306> <0.6833> The",
        "MAE linear regression <405.77> <321.53> with",
    ],
    "12": [
        "Alpha <10> is chosen, with an intercept of * Its test R² is <0.6243>, against <0.5224> "
    ],
}
JAVA = {
    **SHARED_WITH_JAVA,
    "10": [
        "depth train test unlimited * * 2 <0.9429> * In one tree",
        "がく片長さ <0.1882±0.0002> がく片幅 <0.1271±0.0002> "
        "花弁長さ <0.2708±0.0002> 花弁幅 <0.4140±0.0002> ##",
    ],
    "12": [
        *SHARED_WITH_JAVA["12"],
        "alpha 10 alpha 23.5 alpha 50 alpha 100 RM",
        "PTRATIO^2 * * <0> * * PTRATIO LSTAT * * <0> * * LSTAT^2 * * <0> * * "
        "terms dropped * * <3> * *",
    ],
    "14": ["Delicassen * * * * * * * * * * * * * * * * * * * * * * * * * * * <34709±1>"],
    "15": [
        '{"SNS1": 200, "SNS2": 500, "actor": 3000, "original": 1} * 200 * '
        '{"prediction": <7730.457422>}'
    ],
}
EDITIONS = {
    "ruby": PHRASES,
    "python": PYTHON,
    **dict.fromkeys(LIKE_JAVA, SHARED_WITH_JAVA),
    "java": JAVA,
}


def published(chapter, edition="ruby"):
    """The book's figures."""
    return [figure for phrase in EDITIONS[edition][chapter] for figure in FIGURE.findall(phrase)]


def printed(chapter, words, edition="ruby"):
    """What a lesson printed in the place of each of the book's figures."""
    figures, start = [], 0
    for phrase in EDITIONS[edition][chapter]:
        pieces = FIGURE.split(phrase)
        pieces[0::2] = [re.escape(text).replace(r"\*", r"\S+") for text in pieces[0::2]]
        pieces[1::2] = ["(.+?)" if " " in figure else r"(\S+)" for figure in pieces[1::2]]
        found = re.compile("".join(pieces)).search(words, start)
        assert found, f"lesson {chapter} has nothing like {phrase!r} after {words[:start][-60:]!r}"
        figures += map(_as_the_book_writes, found.groups(), FIGURE.findall(phrase))
        start = found.end()
    return figures


def _as_the_book_writes(ours, theirs):
    if theirs.startswith("~"):
        return f"~{float(ours):.{len(theirs.partition('.')[2])}f}"
    figure, _, margin = theirs.partition("±")
    if margin and abs(Decimal(ours) - Decimal(figure)) <= Decimal(margin):
        return theirs
    return ours
