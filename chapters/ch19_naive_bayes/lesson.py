"""Chapter 19: naive Bayes and words.

Which of Jane Austen's novels is a paragraph from? This lesson turns text into counts of words,
weighs them with Bayes' rule, and reads which words give each novel away. It does the same with
measurements, and then shows what the method's naive assumption costs.

Read in this order:
- mlbook/algorithms/ch19_words.py: `words_of` splits a text, and `count_words` makes the columns.
- mlbook/algorithms/ch19_naive_bayes.py: `fit_multinomial` and `multinomial_scores` are the whole
  method for words. `fit_gaussian` and `gaussian_scores` are the same for measurements.
"""

from math import exp, log, prod

from mlbook import (
    FittedMultinomialNB,
    FittedPipeline,
    GaussianNB,
    MajorityClassifier,
    MultinomialNB,
    Pipeline,
    Table,
    WordCounts,
    accuracy,
    mean,
    plot_bell_curves,
    plot_confusion_matrix,
    plot_scores,
    split_train_test,
)
from mlbook.algorithms.ch19_words import without_punctuation, words_of
from mlbook.apps.lessons.lesson import Lesson
from mlbook.evaluation.split import TrainTestSplit

from ..sections import accuracies

MESSAGES = {"Win cash, win!": "spam", "Tea at noon?": "ham", "Cash at noon.": "ham"}
TextModel = FittedPipeline[FittedMultinomialNB]


def run(lesson: Lesson) -> None:
    table = lesson.load("austen.csv", kinds={"paragraph": "text", "novel": None})
    wine = lesson.load_bundled("wine.csv")
    split = split_train_test(*lesson.separate(table, "novel"), test_size=0.2)
    by_hand(lesson)
    pipeline = Pipeline([WordCounts("paragraph", max_words=1000)], MultinomialNB())
    fitted = pipeline.fit(split.x_train, split.t_train)
    which_novel(lesson, fitted, split)
    without_names(lesson, fitted, split)
    measurements(lesson, wine)
    failures(lesson, fitted, split, wine)

    lesson.heading("Saving and loading")
    loaded = lesson.save_and_load(fitted, "novels")
    new = "Captain Wentworth had walked to Lyme with her sister."
    [novel] = loaded.predict(Table.from_columns({"paragraph": [new]}))
    lesson.text(f'The vocabulary is saved too, so it reads plain text. For "{new}": {novel}.')


def by_hand(lesson: Lesson) -> None:
    lesson.heading("Three messages, by hand")
    lesson.text(
        "A model needs numbers, so we count each word in each message, and forget their order. "
        'Two of these are wanted ("ham") and one is spam.'
    )
    x, t = Table.from_columns({"text": list(MESSAGES)}), list(MESSAGES.values())
    fitted = Pipeline([WordCounts("text")], MultinomialNB(alpha=1)).fit(x, t)
    counts = fitted.transform(x)
    words = [name.removeprefix("text:") for name in counts.names]
    rows = zip(MESSAGES.items(), counts.rows, strict=True)
    lesson.table(["message", "class", *words], [[*m, *row.as_dict().values()] for m, row in rows])
    lesson.text(
        "A class's prior is its share of the messages. A word's likelihood is its share of the "
        "class's words, after adding 1 to the count of each of the 5 words. Spam has 3 words, and "
        '2 are "win", so that gets (2 + 1) / (3 + 5) = 0.375.'
    )
    priors = list(map(exp, fitted.model.log_priors))
    chances = [list(map(exp, own.values())) for own in fitted.model.log_likelihoods]
    learned = zip(fitted.classes, priors, chances, strict=True)
    lesson.table(["class", "prior", *words], [[c, prior, *own] for c, prior, own in learned])
    lesson.text(
        "Is \"Win tea\" spam? By Bayes' rule, multiply each class's prior by the likelihoods of "
        "the message's words, and then divide by the total of the two. Multiplying treats the "
        "words as independent of each other, which is what makes the method naive."
    )
    win, tea = words.index("win"), words.index("tea")
    factors = [[prior, own[win], own[tea]] for prior, own in zip(priors, chances, strict=True)]
    [said] = fitted.predict_proba(Table.from_columns({"text": ["Win tea"]}))
    total = sum(map(prod, factors))
    lesson.table(
        ["class", "prior", "× win", "× tea", "product", "share", "the model"],
        [
            [label, *own, prod(own), prod(own) / total, p]
            for label, own, p in zip(fitted.classes, factors, said, strict=True)
        ],
    )

    lesson.heading("Why smoothing, and why logarithms")
    lesson.text(
        'Adding 1 is called smoothing. Without it, ham never said "win" and spam never said "tea", '
        "so both products would be 0, and their shares 0 / 0. One unseen word would outweigh any "
        "amount of other evidence."
    )
    lesson.text(
        "Long texts reach 0 in another way. If each word has a likelihood of 0.001, the product "
        "soon falls below the smallest float. The sum of the logarithms ranks the classes in the "
        "same order, and stays an ordinary number."
    )
    lesson.table(
        ["words", "product", "sum of logs"],
        [[n, f"{prod([0.001] * n):.1g}", n * log(0.001)] for n in (10, 100, 200)],
        digits=1,
    )


def which_novel(lesson: Lesson, fitted: TextModel, split: TrainTestSplit) -> None:
    lesson.heading("Which novel is this paragraph from?")
    lesson.text(
        f"The same method learns from {len(split.x_train):,} paragraphs, by the counts of their "
        f"{len(fitted.model.log_likelihoods[0]):,} commonest words, and is tested on "
        f"{len(split.x_test):,} others. The baseline always names the commonest novel."
    )
    baseline = MajorityClassifier().fit(split.x_train, split.t_train)
    lesson.table(
        ["accuracy", "train", "test"],
        [["naive Bayes", *accuracies(fitted, split)], ["baseline", *accuracies(baseline, split)]],
    )
    lesson.figure(
        lambda: plot_confusion_matrix(split.t_test, fitted.predict(split.x_test)),
        "Test paragraphs on the diagonal went to the right novel, and all others to a wrong one.",
    )
    lesson.text("A telling word is many times likelier in one novel than in any of the others.")
    show_telling_words(lesson, fitted.model)
    lesson.text(
        "The log odds of one novel against another is the logarithm of the ratio of their "
        "probabilities. Each word adds its own amount to it, so the model can say why it chose "
        f"as it did. The first test paragraph is from {split.t_test[0]}, and a word's value is "
        "its count there."
    )
    lesson.code(fitted.model.explain(fitted.transform(split.x_test.take([0])), 0))
    lesson.text(
        "Japanese and Chinese put no spaces between words, so there each two neighbouring "
        f"characters count as one: 東京都 gives {' and '.join(words_of('東京都'))}."
    )


def without_names(lesson: Lesson, fitted: TextModel, split: TrainTestSplit) -> None:
    lesson.heading("How much of that is just the names?")
    texts = filter(None, split.x_train.cells("paragraph"))
    written = set(without_punctuation(" ".join(texts)).split())
    train, test = fitted.transform(split.x_train), fitted.transform(split.x_test)
    words = {name: name.removeprefix("paragraph:") for name in train.names}
    names = [name for name, w in words.items() if w.title() in written and w not in written]
    lesson.text(
        "A score doesn't say what a model has learned: it may know a style, or only a cast list. "
        f"Take as a name or title any word that is never written in lower case. The vocabulary has "
        f"{len(names)}. Here is the test accuracy with only those, and without them."
    )
    parts = {"all words": train.names, "names only": names, "no names": train.drop(names).names}
    models = {k: MultinomialNB().fit(train.select(v), split.t_train) for k, v in parts.items() if v}
    scores = {part: accuracy(split.t_test, model.predict(test)) for part, model in models.items()}
    lesson.table(["words", "columns", "test"], [[k, len(parts[k]), scores[k]] for k in scores])
    lesson.figure(
        plot_scores(scores, "words", "test accuracy", title="With and without names"),
        "The gap between the first bar and the last is what the score owes to the names.",
    )
    if "no names" in models:
        lesson.text("These are the telling words that are left.")
        show_telling_words(lesson, models["no names"])


def show_telling_words(lesson: Lesson, model: FittedMultinomialNB) -> None:
    rows = [
        [novel, ", ".join(name.removeprefix("paragraph:") for name in names)]
        for novel, names in model.telling_words(5).items()
    ]
    lesson.table(["novel", "telling words"], rows)


def measurements(lesson: Lesson, wine: Table) -> None:
    lesson.heading("Measurements in place of words")
    split = split_train_test(*lesson.separate(wine, wine.names[-1]), test_size=0.2)
    fitted = GaussianNB().fit(split.x_train, split.t_train)
    train, test = accuracies(fitted, split)
    lesson.text(
        "A measurement can't be counted like a word. So Gaussian naive Bayes fits a bell curve to "
        "each column within each class, and takes the curve's height as the likelihood. On "
        f"{len(fitted.names)} measurements of three kinds of wine, its accuracy is {train:.4f} on "
        f"the training rows and {test:.4f} on the test rows."
    )
    lesson.figure(
        plot_bell_curves(fitted, fitted.names[0], title="One column's bell curves"),
        "At any value, this column speaks for the class whose curve is highest there.",
    )


def failures(lesson: Lesson, fitted: TextModel, split: TrainTestSplit, wine: Table) -> None:
    lesson.heading("How it fails: the same evidence counts again and again")
    lesson.text(
        "Columns that go together are really one piece of evidence, but naive Bayes counts each "
        "in full. Give it nothing but copies of the wines' first column. They say nothing new, "
        "and change an answer only by drowning the prior, yet it grows ever surer. How sure is "
        "the mean probability that it gives to its answers, and how right is its accuracy. In an "
        "honest model the two agree."
    )
    rows = []
    for copies in (1, 3, 10):
        x = Table.from_columns({f"copy {i}": wine.cells(wine.names[0]) for i in range(copies)})
        part = split_train_test(x, wine.column(wine.names[-1]), test_size=0.2)
        model = GaussianNB().fit(part.x_train, part.t_train)
        sure = mean([max(row) for row in model.predict_proba(part.x_test)])
        rows.append([f"wine × {copies}", sure, accuracy(part.t_test, model.predict(part.x_test))])
    sure = mean([max(row) for row in fitted.predict_proba(split.x_test)])
    rows.append(["the novels", sure, accuracy(split.t_test, fitted.predict(split.x_test))])
    lesson.table(["test rows", "how sure", "how right"], rows)
    lesson.text(
        "Words go together too, so trust naive Bayes's choice more than its probability. Chapter "
        "23 shows how to check a model's probabilities."
    )

    lesson.heading("How it fails: counts have no order")
    opposites = ["She was happy, not miserable.", "She was miserable, not happy."]
    first, second = fitted.transform(Table.from_columns({"paragraph": opposites})).rows
    lesson.text(
        f'"{opposites[0]}" and "{opposites[1]}" mean opposite things. Their counts are equal: '
        f"{first == second}. No model that sees only the counts can tell them apart."
    )
