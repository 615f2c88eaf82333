"""Writes the values that StatisticsTest expects: python scipy_reference.py > scipy.json"""

import json
from typing import Any

import numpy as np
import scipy
from scipy import stats

rng = np.random.default_rng(6)


def estimate(values: np.ndarray) -> dict[str, Any]:
    low, high = stats.t.interval(0.95, len(values) - 1, values.mean(), stats.sem(values))
    return {"values": values.tolist(), "mean": values.mean(), "standardDeviation": values.std(ddof=1),
            "median": np.median(values), "low": low, "high": high}


def signed_ranks(name: str, a: np.ndarray, b: np.ndarray, rows: int) -> dict[str, Any]:
    """SciPy gets whole counts of wrong rows, whose ties are exact. Neurogrove gets the rates."""
    d = (a - b)[a != b]
    tied = len(np.unique(abs(d))) < len(d)
    p = stats.wilcoxon(d, method=stats.PermutationMethod(n_resamples=np.inf) if tied else "exact").pvalue
    ranks = stats.rankdata(abs(d))
    return {"name": name, "a": a.tolist(), "b": b.tolist(), "rows": rows, "pValue": p,
            "effectSize": (ranks[d > 0].sum() - ranks[d < 0].sum()) / ranks.sum()}


def untied(name: str, pairs: int, zeros: int = 0) -> dict[str, Any]:
    a = rng.integers(500, 600, pairs + zeros)
    sizes = np.append(1 + rng.choice(400, pairs, replace=False), np.zeros(zeros, int))
    return signed_ranks(name, a, a + sizes * rng.choice([-1, 1, 1], pairs + zeros), 1000)


def friedman(blocks: np.ndarray) -> dict[str, Any]:
    """By chi-squared for many blocks, and else over every order of each block's ranks."""
    ranks = stats.rankdata(blocks, axis=1)
    p = stats.friedmanchisquare(*blocks.T).pvalue if len(blocks) >= 30 else stats.permutation_test(
        ranks.T, lambda *columns, axis: sum(column.sum(axis) ** 2 for column in columns), permutation_type="samples",
        n_resamples=np.inf, alternative="greater", vectorized=True).pvalue
    return {"blocks": blocks.tolist(), "meanRanks": ranks.mean(axis=0).tolist(), "pValue": p}


reference = {
    "estimates": [estimate(rng.random(count).round(3)) for count in (2, 5, 30)],
    "signedRanks": [
        untied("one pair", 1), untied("five pairs", 5), untied("thirty pairs", 30),
        untied("many pairs", 120), untied("zeros are dropped", 48, zeros=7),
        signed_ranks("ties and zeros", rng.integers(0, 7, 16), rng.integers(1, 9, 16), 75),
        signed_ranks("few pairs with ties", rng.integers(0, 5, 8), rng.integers(2, 7, 8), 38),
        signed_ranks("every difference the same", np.arange(10), np.arange(10) + 2, 75),
    ],
    "friedman": [friedman((rng.random((30, 5)) + [0, 0.1, 0.3, 0, 0]).round(3)), friedman(rng.integers(0, 3, (3, 4))),
                 friedman(rng.integers(0, 4, (6, 3)) + [0, 0, 2]), friedman(np.array([[0, 1, 1]] * 4))],
}
sections = (f'"{key}": [\n' + ",\n".join(json.dumps(case) for case in cases) + "]" for key, cases in reference.items())
print(f'{{"scipy": "{scipy.__version__}",\n' + ",\n".join(sections) + "}")
