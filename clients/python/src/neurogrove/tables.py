"""pandas and NumPy objects to the service and back."""

import csv
import io
import json
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from pandas.api import types

from .connection import Json

# What the service would otherwise have to find out from the file.
_CSV_FORM = {"header": True, "separator": "comma", "decimal": "point", "encoding": "UTF-8"}
_NAMES = ["runId", "problem", "arm"]


def with_index(frame: pd.DataFrame) -> pd.DataFrame:
    """Makes columns of an index that has a name or holds times, and text of all column names."""
    if isinstance(frame.index, pd.DatetimeIndex | pd.PeriodIndex) and frame.index.name is None:
        frame = frame.rename_axis("time")
    levels = [name for name in frame.index.names if name is not None and name not in frame.columns]
    frame = (frame.reset_index(levels) if levels else frame).rename(columns=str)
    if frame.columns.has_duplicates:
        raise ValueError(f"Several columns are named {frame.columns[frame.columns.duplicated()][0]!r}.")
    return frame


def in_seconds(column: pd.Series) -> pd.Series:
    """A duration is a number of seconds, whatever unit pandas holds it in. Other columns stay as they are."""
    durations = types.infer_dtype(column, skipna=True) in ("timedelta", "timedelta64")
    return pd.to_timedelta(column).dt.total_seconds() if durations else column


def as_file(table: pd.DataFrame | str | Path) -> bytes:
    if isinstance(table, str | Path):
        return Path(table).read_bytes()
    frame = with_index(table)
    frame = pd.DataFrame({name: in_seconds(column) for name, column in frame.items()})
    # As doubles, narrower floats keep the exact values that `Model` would read from the same frame.
    frame = frame.astype({name: float for name, kind in frame.dtypes.items() if types.is_float_dtype(kind)})
    text: str = frame.to_csv(index=False, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
    return text.encode()


def reading_options(table: pd.DataFrame | str | Path) -> Json:
    """The upload's parameters that a DataFrame settles."""
    if isinstance(table, str | Path):
        return {}
    kinds = with_index(table).dtypes.items()
    return _CSV_FORM | {"type": [f"{name}:category" for name, kind in kinds if isinstance(kind, pd.CategoricalDtype)]}


def as_json(body: Json) -> bytes:
    """Takes NumPy's numbers and arrays, and pandas' lists of names, wherever plain ones would do."""

    def plain(value: object) -> Any:
        if isinstance(value, np.ndarray | np.generic | pd.Index | pd.Series):
            return value.tolist()
        raise TypeError(f"A {type(value).__name__} cannot be sent as JSON.")

    return json.dumps(body, default=plain, allow_nan=False).encode()


def from_export(content: bytes) -> pd.DataFrame:
    """Reads runs.csv or generations.csv. An arm named "NA" or "1" keeps its name, and a number all its bits."""
    frame = pd.read_csv(
        io.BytesIO(content),
        dtype=dict.fromkeys([*_NAMES, "modelId", "fingerprint", "failure"], str),
        keep_default_na=False,
        na_values=[""],
        float_precision="round_trip",
    )
    for name in _NAMES:
        # The service puts a quote before text that a spreadsheet would run as a formula.
        frame[name] = frame[name].str.replace(r"^'(?=[-=+@])", "", regex=True)
    for name in frame.columns.intersection(["startedAt", "finishedAt"]):
        frame[name] = pd.to_datetime(frame[name], format="ISO8601", utc=True)
    return frame


def from_items(items: Any) -> pd.DataFrame:
    """A row for each object, in which a nested field is a column such as `testError.mean`."""
    return pd.json_normalize(list(items))
