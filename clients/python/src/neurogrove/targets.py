"""A network's outputs to predictions."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from .cells import Cells
from .coding import anchor
from .connection import Json
from .network import Array


def name_of(target: Json) -> str:
    return f"{target['column']}_h{target['horizon']}" if "horizon" in target else str(target["column"])


def values(target: Json, outputs: Array, logits: bool, cells: Cells) -> NDArray[Any]:
    """Numbers in the target's units, or labels. A row that overflowed has NaN or None."""
    finite = np.isfinite(outputs).all(axis=1)
    if target["type"] == "number":
        base, scale = anchor(target, cells)
        numbers = base + scale * (target["mean"] + target["deviation"] * outputs[:, 0])
        return np.where(finite, np.clip(numbers, target.get("min", -np.inf), target.get("max", np.inf)), np.nan)
    labels = np.array([*target["labels"], None], dtype=object)
    return np.array(labels[np.where(finite, _for_each_label(outputs, logits).argmax(axis=1), -1)])


def scores(outputs: Array, logits: bool) -> Array:
    raw = _for_each_label(outputs, logits)
    if not logits:
        return raw
    with np.errstate(invalid="ignore"):
        odds = np.exp(raw - raw.max(axis=1, keepdims=True))
    return np.array(odds / odds.sum(axis=1, keepdims=True))


def _for_each_label(outputs: Array, logits: bool) -> Array:
    """One output stands for the second of two labels."""
    if outputs.shape[1] > 1:
        return outputs
    return np.hstack([np.zeros_like(outputs) if logits else 1 - outputs, outputs])
