"""Times uploads, storage included, beside pandas.read_csv on the same files."""

import os
import tempfile
import time
from collections.abc import Callable

import numpy as np
import pandas as pd

from service import running

RANDOM = np.random.default_rng(1)


def numbers(rows: int, columns: int) -> pd.DataFrame:
    return pd.DataFrame(RANDOM.normal(size=(rows, columns)).round(6)).add_prefix("x")


def mixed(rows: int) -> pd.DataFrame:
    words = {f"c{i}": RANDOM.choice(["north", "South", "East end", "west"], rows) for i in range(4)}
    counts = {f"k{i}": RANDOM.integers(0, 255, rows) for i in range(8)}
    times = pd.date_range("2020", periods=rows, freq="min")
    return pd.DataFrame({"id": np.arange(rows), "time": times, **words, **counts, "y": RANDOM.normal(size=rows).round(3)})


def best_seconds(work: Callable[[], object]) -> float:
    times = []
    for _ in range(3):
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return min(times)


def main() -> None:
    tables = {
        "1,000,000 × 20 numbers": lambda: numbers(1_000_000, 20),
        "100,000 × 200 numbers": lambda: numbers(100_000, 200),
        "100,000 × 10 numbers": lambda: numbers(100_000, 10),
        "500,000 × 15 mixed": lambda: mixed(500_000),
    }
    print("| Table | MB | Upload, s | `read_csv`, s | Ratio |\n| --- | --- | --- | --- | --- |")
    with running(threads=0) as service, tempfile.TemporaryDirectory() as folder:
        path = os.path.join(folder, "table.csv")
        for name, make in tables.items():
            make().to_csv(path, index=False)
            with open(path, "rb") as file:
                body = file.read()
            ours = best_seconds(lambda: service.call("/datasets", body))
            theirs = best_seconds(lambda: pd.read_csv(path))
            print(f"| {name} | {len(body) >> 20} | {ours:.2f} | {theirs:.2f} | {ours / theirs:.1f} |", flush=True)


if __name__ == "__main__":
    main()
