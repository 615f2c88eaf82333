"""Seeded tables and studies of any size."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd


def numbers(rows: int, columns: int, decimals: int = 6) -> pd.DataFrame:
    """The last column, y, is one of three classes that follow from the first columns and some noise."""
    random = np.random.default_rng(1)
    x = random.normal(size=(rows, columns - 1))
    table = pd.DataFrame(x.round(decimals)).add_prefix("x")
    return table.assign(y=np.digitize(x[:, 0] * x[:, 1] + x[:, 2] + 0.3 * random.normal(size=rows), [-0.5, 0.5]))


def counts(rows: int, columns: int) -> pd.DataFrame:
    """Like pixels: mostly 0, and else up to 255."""
    random = np.random.default_rng(1)
    return pd.DataFrame(random.integers(-500, 256, (rows, columns)).clip(0)).add_prefix("x")


def mixed(rows: int) -> pd.DataFrame:
    random = np.random.default_rng(1)
    words = {f"c{i}": random.choice(["north", "South", "East end", "west"], rows) for i in range(4)}
    whole = {f"k{i}": random.integers(0, 255, rows) for i in range(8)}
    times = pd.date_range("2020", periods=rows, freq="min")
    return pd.DataFrame(
        {"id": np.arange(rows), "time": times, **words, **whole, "y": random.normal(size=rows).round(3)}
    )


def saved(make: Callable[..., pd.DataFrame], *shape: int) -> Path:
    """The table as a CSV file, which is kept because writing it takes far longer than reading it."""
    path = Path("target/bench/tables") / f"{make.__name__}-{'-'.join(map(str, shape))}.csv"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        unfinished = path.with_suffix(".part")
        make(*shape).to_csv(unfinished, index=False)
        unfinished.rename(path)
    return path


def study(repetitions: int, **settings: int) -> dict[str, Any]:
    """The shape of the diversity paper's study: five problems and six arms, so 30 runs for each repetition."""
    return {
        "problems": [{"dataset": name} for name in ("xor", "bar-circle", "u-shape", "iris", "glass")],
        "arms": [
            {"name": f"{algorithm} {architecture}", "algorithm": algorithm, "architecture": architecture, **settings}
            for algorithm in ("sedeenn", "codeenn")
            for architecture in ("A1", "A2", "A3")
        ],
        "repetitions": repetitions,
        "seed": 1,
    }


def quick_run(dataset: str, **settings: Any) -> dict[str, Any]:
    return {"problems": [{"dataset": dataset}], "arms": [{"algorithm": "mlp", "epochs": 1, **settings}], "seed": 1}
