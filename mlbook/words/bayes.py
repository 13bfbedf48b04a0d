"""Naive Bayes, in words."""

from collections.abc import Mapping, Sequence
from math import exp, fsum

from mlbook.algorithms.ch19_naive_bayes import log_density
from mlbook.models.naive_bayes import FittedGaussianNB, FittedMultinomialNB
from mlbook.support.cells import Cell, Labels
from mlbook.support.display import align, counted, show
from mlbook.support.points import moderate_points
from mlbook.table import Table
from mlbook.words.contributions import MOST_COLUMNS, ONE_CLASS, describe_contributions, top_two


def describe_multinomial(model: FittedMultinomialNB) -> str:
    telling = zip(model.telling_words().items(), model.log_priors, strict=True)
    rows = [[label, f"{exp(prior):.3f}", ", ".join(names)] for (label, names), prior in telling]
    columns = counted(len(model.log_likelihoods[0]), "column")
    return f"Naive Bayes on {columns} of counts:\n{align(['class', 'prior', 'most telling'], rows)}"


def explain_multinomial(model: FittedMultinomialNB, x: Table, row: int) -> str:
    """The words that weigh most between the likeliest class and the next."""
    [bag] = model.bags(x.take([row]))
    terms = [{w: n * of_word[w] for w, n in bag.items()} for of_word in model.log_likelihoods]
    return _contest(model.classes, model.log_priors, terms, bag)


def describe_gaussian(model: FittedGaussianNB) -> str:
    rows = [["(prior)", *(f"{exp(prior):.3f}" for prior in model.log_priors)]]
    for j, name in enumerate(model.names[:MOST_COLUMNS]):
        rows.append([name, *(f"{own[j][0]:.4g} +- {own[j][1]:.3g}" for own in model.bells)])
    rest = len(model.names) - MOST_COLUMNS
    more = f"\n(and {counted(rest, 'other column')})" if rest > 0 else ""
    table = align(["column", *model.classes], rows)
    return f"Gaussian naive Bayes. Each class's mean +- deviation:\n{table}{more}"


def explain_gaussian(model: FittedGaussianNB, x: Table, row: int) -> str:
    """The measurements that weigh most between the likeliest class and the next."""
    model.predict_proba(one := x.take([row]))  # refuses a row that cannot be scored
    values = dict(zip(model.names, moderate_points(one, model.names)[0], strict=True))
    terms = [
        {name: log_density(values[name], *bell) for name, bell in zip(values, own, strict=True)}
        for own in model.bells
    ]
    return _contest(model.classes, model.log_priors, terms, values)


def _contest(
    classes: Labels,
    log_priors: Sequence[float],
    terms: Sequence[Mapping[str, float]],
    row: Mapping[str, Cell],
) -> str:
    """The log odds of the two likeliest classes. A class's score is its prior plus its terms."""
    if len(classes) == 1:
        return ONE_CLASS
    scores = [prior + fsum(own.values()) for prior, own in zip(log_priors, terms, strict=True)]
    first, second = top_two(scores)
    leads = {name: term - terms[second][name] for name, term in terms[first].items()}
    table = describe_contributions("log odds", log_priors[first] - log_priors[second], leads, row)
    return (
        f"The likeliest class is {show(classes[first])}, and the next is {show(classes[second])}.\n"
        f"We start from their priors. A plus speaks for the first, a minus for the second:\n{table}"
    )
