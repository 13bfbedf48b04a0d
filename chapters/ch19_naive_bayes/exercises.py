"""The exercises of chapter 19, in the order to write them, with their random inputs."""

from mlbook.algorithms.ch19_naive_bayes import (
    gaussian_scores,
    log_density,
    log_priors,
    multinomial_scores,
    word_log_likelihoods,
)
from mlbook.algorithms.ch19_words import character_pairs, commonest_words, words_of
from mlbook.apps.practice.calls import Call
from mlbook.apps.practice.draw import Draw
from mlbook.apps.practice.exercises import Exercise

VOCABULARY = ["tea", "win", "jam", "cash", "at"]
PIECES = [
    *["tea", "Tea", "JAM", "a", "I", "at", "20", "7", "x_1", "Emma's", "e-mail", "café", "İyi"],
    *["हिन्दी", "猫", "東京", "東京都", "ｶﾞｽ", "ジャム・パン", "น้ำชา"],
]
GAPS = [" ", " ", " ", "", ", ", "!", "\n", "。"]


def run_of_characters(draw: Draw) -> str:
    return "".join(draw.choices("東京都猫の", k=draw.size))


def text(draw: Draw) -> str:
    """Words of several scripts, some of which have nothing between them."""
    return "".join(draw.choice(PIECES) + draw.choice(GAPS) for _ in range(draw.size))


def bag(draw: Draw, vocabulary: list[str]) -> dict[str, float]:
    """Counts for any number of the words. A count may be a fraction, or that of a long text."""
    words = draw.sample(vocabulary, draw.randint(0, len(vocabulary)))
    return {word: draw.choice([1, 1, 2, 3, 0, 0.5, 900]) for word in words}


def logarithm(draw: Draw) -> float:
    """That of a probability."""
    return -abs(draw.number())


def bell(draw: Draw) -> tuple[float, float]:
    return draw.number(), draw.choice([1, 2, 3, 0.5, 0.25, 40, 1e-12])


def commonest_words_inputs(draw: Draw) -> Call:
    documents = [draw.choices(VOCABULARY, k=draw.randint(0, 4)) for _ in range(draw.size)]
    return Call(commonest_words, documents, max_words=draw.choice([1, 2, 2, 3, 4, 10]))


def log_priors_inputs(draw: Draw) -> Call:
    """A model gives its labels as a tuple."""
    return Call(log_priors, draw.choice([list, tuple])(draw.labels()))


def word_log_likelihoods_inputs(draw: Draw) -> Call:
    vocabulary = draw.sample(VOCABULARY, draw.width() + 1)
    bags = [bag(draw, vocabulary) for _ in range(draw.size)]
    return Call(word_log_likelihoods, bags, tuple(vocabulary), alpha=draw.positive())


def multinomial_scores_inputs(draw: Draw) -> Call:
    vocabulary = draw.sample(VOCABULARY, draw.width())
    priors = tuple(logarithm(draw) for _ in range(draw.width()))
    likelihoods = [{word: logarithm(draw) for word in vocabulary} for _ in priors]
    return Call(multinomial_scores, bag(draw, vocabulary), priors, likelihoods)


def gaussian_scores_inputs(draw: Draw) -> Call:
    row = tuple(draw.numbers(draw.width()))
    priors = tuple(logarithm(draw) for _ in range(draw.width()))
    return Call(gaussian_scores, row, priors, [[bell(draw) for _ in row] for _ in priors])


EXERCISES = [
    Exercise(
        character_pairs,
        tests="test_1_character_pairs.py",
        hint=(
            "Slice two characters from every position but the last. If that gives nothing, keep "
            "the run."
        ),
        inputs=lambda draw: Call(character_pairs, run_of_characters(draw)),
        mistakes=[("range(len(run) - 1)", "range(len(run))")],
    ),
    Exercise(
        words_of,
        tests="test_2_words.py",
        hint=(
            "Take the text's lower_case, without_punctuation. UNSPACED.sub(' ', text) blanks "
            "the runs out, and WORD.findall gives the words of what is left. Then add the "
            "character_pairs of each of UNSPACED.findall(text)."
        ),
        inputs=lambda draw: Call(words_of, text(draw)),
        mistakes=[("lower_case(text)", "text")],
    ),
    Exercise(
        commonest_words,
        tests="test_3_vocabulary.py",
        hint=(
            "Count with a Counter. Sort the words by falling count and then by spelling. Cut, "
            "and sort again."
        ),
        inputs=commonest_words_inputs,
        mistakes=[("-totals[word]", "totals[word]")],
        test_first=(
            "Write a few documents, such as ['tea', 'jam', 'tea'], with more different words than "
            "max_words. Count by hand which are kept."
        ),
    ),
    Exercise(
        log_priors,
        tests="test_4_priors.py",
        hint=(
            "The classes are sorted(set(labels)), and a share is labels.count(label) over the "
            "number of labels."
        ),
        inputs=log_priors_inputs,
        mistakes=[("labels.count(label) / len(labels)", "1 / len(set(labels))")],
    ),
    Exercise(
        word_log_likelihoods,
        tests="test_5_likelihoods.py",
        hint=(
            "Start a dict with alpha for every word, and add each bag's counts. Then divide by "
            "the sum of all its values, alphas included."
        ),
        inputs=word_log_likelihoods_inputs,
        mistakes=[("+= count", "+= 1"), ("totals[word] += count", "totals[word] = alpha + count")],
        test_first=(
            "Take two bags that share a word, such as {'win': 2} and {'win': 3, 'tea': 1}. Work "
            "out each word's share by hand, with alpha added to its count."
        ),
    ),
    Exercise(
        multinomial_scores,
        tests="test_6_scores.py",
        hint="Zip the priors with the likelihoods. For each class, go over the bag's items.",
        inputs=multinomial_scores_inputs,
        mistakes=[("count * of_word[word]", "of_word[word]")],
        test_first=(
            "Work out two classes' scores for a bag in which a word occurs more than once. Small "
            "negative whole numbers will do for the logarithms."
        ),
    ),
    Exercise(
        log_density,
        tests="test_7_bell_curve.py",
        hint="The logarithm of a quotient is a difference, and the logarithm of e^y is y.",
        inputs=lambda draw: Call(log_density, draw.number(), *bell(draw)),
        mistakes=[("-z * z / 2", "-z * z")],
    ),
    Exercise(
        gaussian_scores,
        tests="test_8_gaussian.py",
        hint=(
            "Zip the priors with the bells. For each class, zip the row with that class's bells."
        ),
        inputs=gaussian_scores_inputs,
        mistakes=[("prior + sum(", "sum(")],
    ),
]
