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
    exact = len(d) <= 50 and len(np.unique(abs(d))) == len(d)
    p = stats.wilcoxon(d, correction=False, method="exact" if exact else "asymptotic").pvalue
    ranks = stats.rankdata(abs(d))
    return {"name": name, "a": a.tolist(), "b": b.tolist(), "rows": rows, "pValue": p,
            "effectSize": (ranks[d > 0].sum() - ranks[d < 0].sum()) / ranks.sum()}


def untied(name: str, pairs: int, zeros: int = 0) -> dict[str, Any]:
    a = rng.integers(500, 600, pairs + zeros)
    sizes = np.append(1 + rng.choice(400, pairs, replace=False), np.zeros(zeros, int))
    return signed_ranks(name, a, a + sizes * rng.choice([-1, 1, 1], pairs + zeros), 1000)


def friedman(blocks: np.ndarray) -> dict[str, Any]:
    return {"blocks": blocks.tolist(), "meanRanks": stats.rankdata(blocks, axis=1).mean(axis=0).tolist(),
            "pValue": stats.friedmanchisquare(*blocks.T).pvalue}


reference = {
    "estimates": [estimate(rng.random(count).round(3)) for count in (2, 5, 30)],
    "signedRanks": [
        untied("one pair", 1), untied("five pairs", 5), untied("thirty pairs", 30),
        untied("the most exact pairs", 50), untied("one pair more", 51),
        untied("exact once zeros are dropped", 48, zeros=7),
        signed_ranks("ties and zeros", rng.integers(0, 7, 30), rng.integers(1, 9, 30), 75),
        signed_ranks("few pairs with ties", rng.integers(0, 5, 8), rng.integers(2, 7, 8), 38),
        signed_ranks("every difference the same", np.arange(10), np.arange(10) + 2, 75),
    ],
    "friedman": [friedman((rng.random((30, 4)) + [0, 0.1, 0.3, 0]).round(3)), friedman(rng.integers(0, 3, (8, 6)))],
}
sections = (f'"{key}": [\n' + ",\n".join(json.dumps(case) for case in cases) + "]" for key, cases in reference.items())
print(f'{{"scipy": "{scipy.__version__}",\n' + ",\n".join(sections) + "}")
