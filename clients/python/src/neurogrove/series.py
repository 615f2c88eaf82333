"""Turns plain series into the rows of lags that a forecast reads."""

import numpy as np
import pandas as pd

from .cells import Cells
from .coding import column_of
from .connection import Json
from .network import Array

# How far from its step a time may lie, in steps.
_JITTER = 0.05
# Beyond this share of the rows, repeated times are those of several series.
_MOST_REPEATS = 0.01


def lagged(frame: pd.DataFrame, preprocessing: Json) -> pd.DataFrame:
    """A row for each step that has enough history: one series after the other, and each earliest first."""
    series = preprocessing["series"]
    inputs = [entry for entry in preprocessing["inputs"] if entry["column"] in frame.columns]
    frame = frame.reset_index(drop=True)
    cells = Cells(frame, preprocessing["source"])
    positions = _positions(frame, cells, series)
    numbers = {entry["column"] for entry in inputs if entry["type"] == "number"}
    categories = {entry["column"] for entry in inputs if "categories" in entry}
    groups = series.get("group", [])
    groups = groups if set(groups) <= set(frame.columns) else []
    names = pd.DataFrame({name: cells.words(name) for name in groups}, index=frame.index)
    frame = frame.assign(
        **{name: cells.numbers(name, name) for name in numbers},
        **{name: frame[name].astype(object).mask(cells.words(name).isna()) for name in categories},
    )
    series_of_row = names.groupby(groups, sort=False, dropna=False).ngroup() if groups else pd.Series(0, frame.index)
    if positions is not None and series["step"]["unit"] != "rows":
        series_of_row = series_of_row[~_repeats(series_of_row, positions, frame[list(numbers | categories)])]
    members = [rows.index for _, rows in series_of_row.groupby(series_of_row, sort=False)]
    history = max(entry["lag"] for entry in preprocessing["inputs"]) - 1

    pieces = []
    for rows in members:
        slots = np.arange(len(rows)) if positions is None else _slots(positions[rows], series)
        # A lag that falls in a gap, or on a missing cell, takes the last value before it.
        known = frame.loc[rows].set_axis(slots).sort_index().ffill()
        origins = known.index[known.index >= history]
        pieces.append(
            pd.DataFrame(
                {
                    column_of(entry): known[entry["column"]].reindex(origins - entry["lag"] + 1, method="ffill").array
                    for entry in inputs
                }
            )
        )
    result = pd.concat(pieces, ignore_index=True)
    if result.empty:
        raise ValueError(f"A forecast needs a series of at least {history + 1} steps.")
    return result


def _repeats(series_of_row: pd.Series, positions: Array, values: pd.DataFrame) -> pd.Series:
    """The rows to leave out: one that stands twice, and a few whose time repeats, as when summer time ends."""
    moments = pd.DataFrame({0: series_of_row, 1: positions})
    repeated = moments.duplicated()
    differing = repeated & ~pd.concat([moments, values], axis=1).duplicated()
    return repeated & (differing.mean() <= _MOST_REPEATS)


def _positions(frame: pd.DataFrame, cells: Cells, series: Json) -> Array | None:
    """Each row's time in steps, or None where the rows' order counts."""
    if any(part["column"] in frame.columns for part in series.get("timeParts", [])):
        raise ValueError("Only the service reads a time of several columns. Use Client.predict, or name each lag.")
    name, unit = series.get("time", ""), series["step"]["unit"]
    if name not in frame.columns:
        return None
    dated = unit != "numbers" and not (unit == "rows" and pd.api.types.is_numeric_dtype(frame[name]))
    times = cells.seconds(name, name) if dated else cells.numbers(name, name)
    if np.isnan(times).any():
        raise ValueError(f"Each row of a series needs a time in {name!r}.")
    if unit in ("months", "weekdays"):
        days = (times // 86_400).astype("datetime64[D]")
        counted = days.astype("datetime64[M]") if unit == "months" else np.busday_count("1970-01-01", days)
        times = counted.astype(float)
    return np.array(times / series["step"]["size"])


def _slots(positions: Array, series: Json) -> Array:
    order = positions.argsort(kind="stable")
    steps = np.ones(len(order) - 1) if series["step"]["unit"] == "rows" else np.diff(positions[order])
    if (abs(steps - steps.round()) > _JITTER).any() or (steps.round() < 1).any():
        raise ValueError(f"The times in {series['time']!r} repeat, or do not keep to the model's step.")
    return np.array(np.concatenate([[0], steps.round().cumsum()])[order.argsort()].astype(int))
