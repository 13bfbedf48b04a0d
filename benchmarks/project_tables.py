"""Seeded tables in the shapes of four that learners often start with."""

from typing import Any

import numpy as np
import pandas as pd

from benchmarks.measure import ROOT


def rentals() -> Any:
    """Bicycles hired each hour for 15 months: rush hours on weekdays, and slow growth."""
    rng, at = np.random.RandomState(0), pd.date_range("2024-01-01", periods=10_900, freq="h")
    n, hour, working = len(at), at.hour.to_numpy(), at.weekday < 5
    warmth = 18 - 10 * np.cos(at.dayofyear.to_numpy() / 58) + rng.normal(0, 3, n)
    weather = np.repeat(rng.choice([1, 2, 3], n // 4, p=[0.65, 0.25, 0.1]), 4)
    rush = np.exp(-((hour - 8) ** 2) / 2) + np.exp(-((hour - 17.5) ** 2) / 4)
    daytime = np.exp(-((hour - 14) ** 2) / 30)
    demand = np.where(working, 350 * rush + 130 * daytime, 330 * daytime) + 5
    demand *= np.linspace(0.7, 1.4, n) * (0.3 + warmth.clip(0, 28) / 28) * (1.2 - 0.2 * weather)
    columns = {
        "datetime": at,
        "season": at.quarter,
        "workingday": working.astype(int),
        "weather": weather,
        "temp": warmth.round(1),
        "feels": (warmth + rng.normal(3, 1, n)).round(1),
        "humidity": (40 + 12 * weather + rng.normal(0, 10, n)).astype(int),
        "wind": rng.gamma(3, 4, n).round(),
    }
    return pd.DataFrame(columns | {"count": rng.poisson(demand * rng.lognormal(0, 0.15, n))})


def messages() -> Any:
    """5,500 short messages in the novels' words. One in seven has advertising mixed in."""
    rng = np.random.RandomState(0)
    words = " ".join(pd.read_csv(ROOT / "data/austen.csv")["paragraph"]).split()
    patter = "FREE call now txt claim prize win cash mobile reply STOP urgent offer won".split()  # noqa: SIM905
    chat = "ok lol u ur gonna home later sorry call now free tonight :) ...".split()  # noqa: SIM905
    rows = []
    for is_spam in rng.rand(5_500) < 1 / 7:
        start, length = rng.randint(len(words)), 3 + int(rng.gamma(2, 9 if is_spam else 6))
        extra, share = (patter, rng.beta(3, 4)) if is_spam else (chat, 0.15)
        text = [rng.choice(extra) if rng.rand() < share else w for w in words[start:][:length]]
        number = [f"0{rng.randint(10**9)}"] * (rng.rand() < (0.6 if is_spam else 0.01))
        rows.append(["spam" if is_spam else "ham", " ".join(text + number)])
    return pd.DataFrame(rows, columns=["label", "message"])


def letters() -> Any:
    """20,000 rows of 16 small whole numbers: 26 classes, each written in eight styles."""
    rng = np.random.RandomState(0)
    shapes = rng.normal(7, 1.3, (26, 1, 16)) + rng.normal(0, 1.2, (26, 8, 16))
    letter, style = rng.randint(26, size=20_000), rng.randint(8, size=20_000)
    values = shapes[letter, style] + rng.normal(0, 0.92, (20_000, 16))
    frame = pd.DataFrame(values.round().clip(0, 15).astype(int)).add_prefix("m")
    return frame.assign(letter=[chr(ord("A") + k) for k in letter])


def houses() -> Any:
    """1,460 sales with an ID, 36 numeric columns and 43 of lopsided categories, some with gaps."""
    rng, n = np.random.RandomState(0), 1_460
    size, quality = rng.normal(size=(2, n))
    frame = pd.DataFrame({"Id": range(1, n + 1)})
    log_price = 12 + 0.22 * size + 0.25 * quality + rng.normal(0, 0.08, n)
    for j in range(36):
        measure = (size, quality, 0)[j % 3] + rng.normal(0, 0.4 + j / 15, n)
        values = np.exp(6 + measure / 3) if j % 2 else (5 + measure).clip(0, 10)
        frame[f"n{j}"] = pd.Series(values.round()).mask(rng.rand(n) < 0.1 * (j % 12 == 11))
    for j in range(43):
        levels = 25 if j == 0 else 2 + j % 11
        shares = 1 / np.arange(1, levels + 1) ** (0.7 if j == 0 else 2)
        level = rng.choice(levels, n, p=shares / shares.sum())
        log_price += rng.normal(0, 0.1 / (1 + j), levels)[level]
        frame[f"c{j}"] = pd.Series([f"k{k}" for k in level]).mask(rng.rand(n) < 0.4 * (j % 8 == 7))
    return frame.assign(price=np.exp(log_price).round(-2).astype(int))


def census() -> Any:
    """The first 2,000 rows of the bundled census."""
    return pd.read_csv(ROOT / "data/adult.csv", nrows=2_000)


def titanic() -> Any:
    return pd.read_csv(ROOT / "data/titanic.csv")
