"""Chapter 19: turning text into numbers by counting its words.

A model needs columns of numbers. So we choose a vocabulary, the commonest words of the training
texts, and give each word a column that counts it. The order of the words is lost, which is why
what remains of a text is called a bag of words.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from unicodedata import category, normalize

WORD = re.compile(r"\w\S+")  # a letter or digit, and one or more characters up to a space
# A run of a script that has no spaces between words: Thai, Lao, Burmese, Khmer, Japanese, Chinese.
UNSPACED = re.compile(r"[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3005\u3040-\u30ff\u3400-\u9fff]+")


def lower_case(text: str) -> str:
    """One spelling for capital and small letters, and for half-width and full-width ones.

    >>> lower_case("TEA ｶﾞｽ İyi")  # Python's own `lower` gives the Turkish İ a second dot
    'tea ガス iyi'
    """
    return normalize("NFKC", text).replace("İ", "i").lower()


def without_punctuation(text: str) -> str:
    """The text with a space for all but its letters, digits, underscores and combining marks.

    Such a mark, as the vowels of Hindi and Arabic are, is a part of the letter before it.

    >>> without_punctuation("Emma's tea")
    'Emma s tea'
    """
    others = [c for c in set(text) if not (c.isalnum() or c == "_" or category(c)[0] == "M")]
    return text.translate(dict.fromkeys(map(ord, others), " "))


def character_pairs(run: str) -> list[str]:
    """Every two neighbouring characters, in order. A lone character is kept as it is.

    >>> character_pairs("東京都"), character_pairs("猫")
    (['東京', '京都'], ['猫'])
    """
    return [run[i : i + 2] for i in range(len(run) - 1)] or [run]


def words_of(text: str) -> list[str]:
    """Each `WORD` between the `UNSPACED` runs, and then the `character_pairs` of each run.

    The text is first put in `lower_case`, and then taken `without_punctuation`.

    >>> words_of("I said: Tea for 20 in 東京都!")
    ['said', 'tea', 'for', '20', 'in', '東京', '京都']
    """
    text = without_punctuation(lower_case(text))
    words = WORD.findall(UNSPACED.sub(" ", text))
    for run in UNSPACED.findall(text):
        words += character_pairs(run)
    return words


def commonest_words(documents: Iterable[Sequence[str]], max_words: int) -> list[str]:
    """The vocabulary: the `max_words` words that occur most often in all, in sorted order.

    A document is a list of words. A tie for the last place goes to the word that sorts first.

    >>> commonest_words([["tea", "tea", "more"], ["jam"]], max_words=2)
    ['jam', 'tea']
    """
    totals = Counter(chain.from_iterable(documents))
    commonest_first = sorted(totals, key=lambda word: (-totals[word], word))
    return sorted(commonest_first[:max_words])


def count_words(
    documents: Sequence[Sequence[str]], vocabulary: Iterable[str]
) -> dict[str, Sequence[int]]:
    """For each word of the vocabulary, a column of how often it occurs in each document.

    >>> count_words([["tea", "more", "tea"], ["jam"]], vocabulary=["jam", "tea"])
    {'jam': (0, 1), 'tea': (2, 0)}
    """
    columns = {word: [0] * len(documents) for word in vocabulary}
    for row, words in enumerate(documents):
        for word in words:
            if word in columns:
                columns[word][row] += 1
    return {word: tuple(counts) for word, counts in columns.items()}
