"""Chapter 19: naive Bayes and words.

Count the words of a text, and weigh them by Bayes' rule to say which class it comes from.
"""

from collections import Counter

import mlbook as ml
from mlbook.algorithms.ch19_words import without_punctuation, words_of
from mlbook.apps.lessons.lesson import Lesson
from mlbook.evaluation.split import TrainTestSplit

from ..sections import accuracies, sure_and_right

TextModel = ml.FittedPipeline[ml.FittedMultinomialNB]


def run(lesson: Lesson) -> None:
    table = lesson.load("austen.csv", kinds={"paragraph": "text", "novel": None})
    wine = lesson.load_bundled("wine.csv")
    split = ml.split_train_test(*lesson.separate(table, "novel"), test_size=0.2)
    pipeline = ml.Pipeline([ml.WordCounts("paragraph", max_words=1000)], ml.MultinomialNB())
    fitted = pipeline.fit(split.x_train, split.t_train)
    which_novel(lesson, fitted, split)
    without_names(lesson, fitted, split)
    measurements(lesson, wine)
    failures(lesson, fitted, split, wine)

    lesson.heading("Saving and loading")
    loaded = lesson.save_and_load(fitted, "novels")
    new = "Captain Wentworth had walked to Lyme with her sister."
    [novel] = loaded.predict(ml.Table.from_columns({"paragraph": [new]}))
    lesson.text(f'The vocabulary is saved too, so it reads plain text. For "{new}": {novel}.')


def which_novel(lesson: Lesson, fitted: TextModel, split: TrainTestSplit) -> None:
    lesson.heading("Which novel is this paragraph from?")
    lesson.text(
        f"Naive Bayes learns from {len(split.x_train):,} paragraphs, by the counts of their "
        f"{len(fitted.model.log_likelihoods[0]):,} commonest words, and is tested on "
        f"{len(split.x_test):,} others. The baseline always names the commonest novel."
    )
    baseline = ml.MajorityClassifier().fit(split.x_train, split.t_train)
    lesson.table(
        ["accuracy", "train", "test"],
        [["naive Bayes", *accuracies(fitted, split)], ["baseline", *accuracies(baseline, split)]],
    )
    lesson.figure(
        lambda: ml.plot_confusion_matrix(split.t_test, fitted.predict(split.x_test)),
        "Test paragraphs on the diagonal went to the right novel, and all others to a wrong one.",
    )
    lesson.text("A telling word is many times likelier in one novel than in any of the others.")
    show_telling_words(lesson, fitted.model)
    lesson.text(f"The first test paragraph is from {split.t_test[0]}:")
    lesson.text(split.x_test.cells("paragraph")[0] or "(It is blank.)")
    lesson.text("Here is how its words decide. A word's value is its count in that paragraph.")
    lesson.code(fitted.model.explain(fitted.transform(split.x_test.take([0])), 0))


def without_names(lesson: Lesson, fitted: TextModel, split: TrainTestSplit) -> None:
    lesson.heading("How much of that is just the names?")
    texts = [text for text in split.x_train.cells("paragraph") if text]
    written = Counter(without_punctuation(" ".join(texts)).split())
    train, test = fitted.transform(split.x_train), fitted.transform(split.x_test)
    words = {name: name.removeprefix("paragraph:") for name in train.names}
    names = [name for name, w in words.items() if written[w.title()] > written[w]]
    lesson.text(
        "Take as a name any word that the training rows write more often with a capital than "
        f"without. The vocabulary has {len(names)}."
    )
    parts = {"all words": train.names, "names only": names, "no names": train.drop(names).names}
    tables = {part: train.select(columns) for part, columns in parts.items() if columns}
    models = {part: ml.MultinomialNB().fit(x, split.t_train) for part, x in tables.items()}
    scores = {part: ml.accuracy(split.t_test, models[part].predict(test)) for part in models}
    lesson.table(["words", "columns", "test"], [[k, len(parts[k]), scores[k]] for k in scores])
    lesson.figure(
        lambda: ml.plot_scores(scores, "words", "test accuracy", title="With and without names"),
        "The gap between the first bar and the last is what the score owes to the names.",
    )
    if "no names" in models:
        lesson.text("These are the telling words that are left.")
        show_telling_words(lesson, models["no names"])


def show_telling_words(lesson: Lesson, model: ml.FittedMultinomialNB) -> None:
    rows = [
        [novel, ", ".join(name.removeprefix("paragraph:") for name in names)]
        for novel, names in model.telling_words(5).items()
    ]
    lesson.table(["novel", "telling words"], rows)


def measurements(lesson: Lesson, wine: ml.Table) -> None:
    lesson.heading("Measurements in place of words")
    split = ml.split_train_test(*lesson.separate(wine, wine.names[-1]), test_size=0.2)
    fitted = ml.GaussianNB().fit(split.x_train, split.t_train)
    train, test = accuracies(fitted, split)
    lesson.text(
        f"On {len(fitted.names)} measurements of three kinds of wine, Gaussian naive Bayes has an "
        f"accuracy of {train:.4f} on the training rows and {test:.4f} on the test rows."
    )
    lesson.figure(
        lambda: ml.plot_bell_curves(fitted, fitted.names[0], title="One column's bell curves"),
        "At any value, this column speaks for the class whose curve is highest there.",
    )


def failures(lesson: Lesson, fitted: TextModel, split: TrainTestSplit, wine: ml.Table) -> None:
    lesson.heading("How it fails: the same evidence counts again and again")
    lesson.text(
        'The wine models get nothing but copies of the first column. "How sure" is the mean '
        'probability that a model gives to its answers, and "how right" is its accuracy.'
    )
    rows = []
    for copies in (1, 3, 10):
        x = ml.Table.from_columns({f"copy {i}": wine.cells(wine.names[0]) for i in range(copies)})
        part = ml.split_train_test(x, wine.column(wine.names[-1]), test_size=0.2)
        model = ml.GaussianNB().fit(part.x_train, part.t_train)
        rows.append([f"wine × {copies}", *sure_and_right(model, part.x_test, part.t_test)])
    rows.append(["the novels", *sure_and_right(fitted, split.x_test, split.t_test)])
    lesson.table(["test rows", "how sure", "how right"], rows)

    lesson.heading("How it fails: counts have no meaning")
    opposites = ["She was happy, not miserable.", "She was miserable, not happy."]
    first, second = fitted.transform(ml.Table.from_columns({"paragraph": opposites})).rows
    lesson.text(
        f'"{opposites[0]}" and "{opposites[1]}" mean opposite things. Their counts are equal: '
        f"{first == second}."
    )
    lesson.text(
        "Text without spaces is cut into pairs of characters, which need not be its words: "
        f"東京都 (Tokyo Metropolis) gives {' and '.join(words_of('東京都'))}, which is Kyoto."
    )
