"""The pictures in chapter 19's text."""

from collections import Counter
from math import exp

import mlbook as ml
from mlbook.algorithms.ch19_naive_bayes import fit_gaussian, fit_multinomial, log_density
from mlbook.algorithms.ch19_words import commonest_words, words_of
from mlbook.figures.kinds import Figure, Label

MESSAGES = {
    "Win cash, win!": "spam",
    "Win tea! Win cash!": "spam",
    "Tea at noon?": "ham",
    "A noon tea! Tea!": "ham",
    "Tea at noon. Tea cash?": "ham",
}
VOCABULARY = commonest_words(map(words_of, MESSAGES), max_words=4)
GRAMS, FRUIT = [53, 59, 61, 67, 30, 50], ["lime"] * 4 + ["plum"] * 2


def known_words(text: str) -> list[str]:
    return [word for word in words_of(text) if word in VOCABULARY]


def log_odds() -> Figure:
    bags = [Counter(known_words(message)) for message in MESSAGES]
    priors, (ham, spam) = fit_multinomial(bags, list(MESSAGES.values()), VOCABULARY, alpha=1)
    amounts = [("priors", priors[1] - priors[0])]
    amounts += [(f'"{w}"', spam[w] - ham[w]) for w in known_words("Win tea, win now!")]
    arrows: dict[str, list[list[tuple[float, float]]]] = {"for ham": [], "for spam": []}
    labels, total = [], 0.0
    for line, (name, amount) in enumerate(amounts):
        arrows["for spam" if amount > 0 else "for ham"].append(
            [(total, -line), (total + amount, -line)]
        )
        labels.append(Label((min(total, total + amount), -line), f"{name} {amount:+.2f}", "left"))
        total += amount
    labels.append(Label((total, -4), f"in all {total:.2f}", "left"))
    figure = ml.plot_diagram(
        'Weighing "Win tea, win now!"',
        "log odds of spam against ham",
        labels=labels,
        arrows=arrows,
        lines={"_": [[(total, -3), (total, -5)]]},
    )
    return figure.zoom((-2, 2.5), (-4.7, 0.6))


def bell_curves() -> Figure:
    _, bells = fit_gaussian([GRAMS], FRUIT, smoothing=0)
    curves = {}
    for name, [bell] in zip(["lime", "plum"], bells, strict=True):
        curves[name] = [[(x / 2, exp(log_density(x / 2, *bell))) for x in range(20, 161)]]
    rows = list(zip(GRAMS, FRUIT, strict=True))
    figure = ml.plot_diagram(
        "A bell curve for each fruit",
        "grams",
        "likelihood",
        points={name: [(grams, 0) for grams, own in rows if own == name] for name in curves},
        lines={**curves, "_": [[(52, 0), (52, 0.07)]]},
        labels=[((52, 0.065), "52 grams", "left")],
    )
    return figure.zoom((10, 80), (-0.004, 0.085))
