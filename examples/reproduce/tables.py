"""Markdown tables."""

from collections.abc import Iterable, Sequence

from service import Json


def table(title: str, header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return f"**{title}**\n\n" + "".join(f"| {' | '.join(line)} |\n" for line in lines) + "\n"


def with_interval(estimate: Json) -> str:
    """A mean, and half the width of its 95% interval."""
    return f"{estimate['mean']:.3f} ± {estimate['high'] - estimate['mean']:.3f}"


def p_value(p: float) -> str:
    return "p < 0.001" if p < 0.001 else f"p = {p:.3f}"


def paired(comparison: Json, p_field: str = "pValue") -> str:
    """How often each arm had the lower error, and the signed-rank test."""
    return f"{comparison['winsA']} : {comparison['winsB']}, {p_value(comparison[p_field])}"
