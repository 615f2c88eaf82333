"""Raw cells to a network's inputs. An entry is one of a model's `preprocessing.inputs`."""

import numpy as np

from .cells import Cells
from .connection import Json
from .network import Array

LIMIT = 1000.0
_DAY = 86_400


def column_of(entry: Json, lag: int | None = None) -> str:
    lag = lag or entry.get("lag")
    return f"{entry['column']}_lag{lag}" if lag else str(entry["column"])


def code(entry: Json, cells: Cells) -> Array:
    """A column for each network input that the entry gives."""
    name, column = column_of(entry), entry["column"]
    match entry["type"]:
        case "number":
            base, scale = anchor(entry, cells)
            numbers = (cells.numbers(name, column) - base) / scale
            scaled = (np.where(np.isnan(numbers), entry["fill"], numbers) - entry["center"]) * entry["factor"]
            coded = np.clip(scaled, -LIMIT, LIMIT)
        case "binary":
            coded = np.array([-1, 1, 0])[cells.categories(name, column, entry["categories"])]
        case "oneHot":
            coded = np.equal.outer(cells.categories(name, column, entry["categories"]), range(len(entry["categories"])))
        case "lookup":
            unknown = [0] * len(entry["values"][0])
            coded = np.array([*entry["values"], unknown])[cells.categories(name, column, entry["categories"])]
        case "weekday":
            # 1 January 1970 was a Thursday.
            coded = np.equal.outer(((cells.seconds(name, column) + entry["ahead"]) // _DAY + 3) % 7, range(7))
        case "cycle":
            times = cells.seconds(name, column) if entry["dates"] else cells.numbers(name, column)
            angle = 2 * np.pi * ((times + entry["ahead"]) / entry["period"] % 1)
            coded = np.column_stack(
                [wave(angle * (j + 1)) for j in range(entry["harmonics"]) for wave in (np.sin, np.cos)]
            )
        case "elapsed":
            coded = np.clip(
                2 * (cells.seconds(name, column) - entry["from"]) / (entry["to"] - entry["from"]) - 1, -1, 1
            )
        case other:
            raise ValueError(f"This package does not know inputs of the type {other!r}.")
    return np.nan_to_num(np.column_stack([coded]).astype(np.float32)).astype(float)


def anchor(entry: Json, cells: Cells) -> tuple[Array | float, Array | float]:
    """The base and the scale against which a forecast measures a number, both from the series' own latest values."""
    rule = entry.get("anchor")
    if not rule:
        return 0.0, 1.0
    base = sum(
        weight * cells.numbers(column_of(entry, lag), entry["column"])
        for lag, weight in zip(rule["lags"], rule["weights"])
    )
    sizes = [abs(cells.numbers(column_of(entry, lag), entry["column"])) for lag in rule["scaleLags"]]
    return base, np.maximum(rule["floor"], sum(sizes) / max(1, len(sizes)))
