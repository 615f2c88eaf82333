"""Clocks, and the tables that show their readings."""

import statistics
import time
from collections.abc import Callable

Work = Callable[[], object]


def once(work: Work) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def typical(work: Work, seconds: float = 0.3) -> float:
    """Repeats the work for a while, but at least four times, and gives the median of the later half."""
    times: list[float] = []
    while len(times) < 4 or (sum(times) < seconds and len(times) < 1000):
        times.append(once(work))
    return statistics.median(times[len(times) // 2:])


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1e3:,.{1 if seconds < 0.02 else 0}f}"


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |")


def header(*names: str) -> None:
    print()
    row(*names)
    row("---", *["--:"] * (len(names) - 1))


def compare(title: str, usual: dict[str, float], large: dict[str, float]) -> None:
    header(title, "Usual, ms", "Large, ms", "Ratio")
    for name in usual:
        row(name, milliseconds(usual[name]), milliseconds(large[name]), f"{large[name] / usual[name]:.1f}")
