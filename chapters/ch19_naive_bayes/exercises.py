"""The exercises of chapter 19, in the order to write them, with their random inputs."""

from mlbook.algorithms.ch19_naive_bayes import (
    gaussian_scores,
    log_density,
    log_priors,
    multinomial_scores,
    word_log_likelihoods,
)
from mlbook.algorithms.ch19_words import character_pairs, commonest_words, words_of
from mlbook.apps.practice.exercises import Exercise

EXERCISES = [
    Exercise(
        character_pairs,
        tests="test_1_character_pairs.py",
        hint=(
            "Slice two characters from every position but the last. If that gives nothing, keep "
            "the run."
        ),
        inputs=NotImplemented,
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
        inputs=NotImplemented,
        mistakes=[("lower_case(text)", "text")],
    ),
    Exercise(
        commonest_words,
        tests="test_3_vocabulary.py",
        hint=(
            "Count with a Counter. Sort the words by falling count and then by spelling. Cut, "
            "and sort again."
        ),
        inputs=NotImplemented,
        mistakes=[("-totals[word]", "totals[word]")],
    ),
    Exercise(
        log_priors,
        tests="test_4_priors.py",
        hint=(
            "The classes are sorted(set(labels)), and a share is labels.count(label) over the "
            "number of labels."
        ),
        inputs=NotImplemented,
        mistakes=[("labels.count(label) / len(labels)", "1 / len(set(labels))")],
    ),
    Exercise(
        word_log_likelihoods,
        tests="test_5_likelihoods.py",
        hint=(
            "Start a dict with alpha for every word, and add each bag's counts. Then divide by "
            "the sum of all its values, alphas included."
        ),
        inputs=NotImplemented,
        mistakes=[("+= count", "+= 1"), ("totals[word] += count", "totals[word] = alpha + count")],
        test_first="Pin that a word's counts from all of a class's texts go into its likelihood.",
    ),
    Exercise(
        multinomial_scores,
        tests="test_6_scores.py",
        hint="Zip the priors with the likelihoods. For each class, go over the bag's items.",
        inputs=NotImplemented,
        mistakes=[("count * of_word[word]", "of_word[word]")],
    ),
    Exercise(
        log_density,
        tests="test_7_bell_curve.py",
        hint="The logarithm of a quotient is a difference, and the logarithm of e^y is y.",
        inputs=NotImplemented,
        mistakes=[("-z * z / 2", "-z * z")],
    ),
    Exercise(
        gaussian_scores,
        tests="test_8_gaussian.py",
        hint=(
            "Zip the priors with the bells. For each class, zip the row with that class's bells."
        ),
        inputs=NotImplemented,
        mistakes=[("prior + sum(", "sum(")],
    ),
]
