"""Reads a table's cells as numbers, times or categories, as the service does."""

import re
import unicodedata
from decimal import Decimal

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from .connection import Json
from .network import Array

# The texts that the service reads as a missing cell: in any column, and among numbers alone.
_MISSING = {
    *("", "?", "NA", "na", "N/A", "n/a", "N/a", "NaN", "nan", "NAN", "NULL", "null", "Null", "<NA>", "\\N"),
    *("#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!"),
}
_MISSING_NUMBER = {"na", "nan", "-nan", "nat", "n.a", "none", "-", "--", "\u2013", "\u2014", ".", ".."}


class Cells:
    """A missing cell is NaN, or the category -1. `source` is the model's `preprocessing.source`."""

    def __init__(self, frame: pd.DataFrame, source: Json) -> None:
        self._frame = frame
        self._markers: list[str] = source["missing"]

    def __len__(self) -> int:
        return len(self._frame)

    def numbers(self, name: str) -> Array:
        try:
            numbers: Array = pd.to_numeric(self._values(name)).to_numpy(float, na_value=np.nan)
        except (TypeError, ValueError) as error:
            raise ValueError(f"Column {name!r} must hold numbers: {error}") from None
        markers = pd.to_numeric([marker.replace(",", ".") for marker in self._markers], errors="coerce")
        return np.where(np.isin(numbers, markers), np.nan, numbers)

    def seconds(self, name: str) -> Array:
        """Since 1970."""
        cells = self._values(name)
        if isinstance(cells.dtype, pd.PeriodDtype):
            cells = cells.dt.to_timestamp()
        try:
            times = pd.to_datetime(cells, format="ISO8601", utc=True)
        except (TypeError, ValueError):
            raise ValueError(f"Column {name!r} must hold datetimes, or dates such as 2024-03-15.") from None
        return np.array((times - pd.Timestamp(0, tz="UTC")).dt.total_seconds(), dtype=float)

    def categories(self, name: str, known: list[str]) -> NDArray[np.int_]:
        """Each cell's index among the known categories, or -1."""
        exact = {category: index for index, category in enumerate(known)}
        folded = {fold(category): index for category, index in reversed(exact.items())}
        codes, spellings = pd.factorize(self._column(name))
        found = [
            -1 if is_missing(text) else exact.get(text, folded.get(fold(text), -1)) for text in map(clean, spellings)
        ]
        # A missing cell has the code -1, and so reads the last entry.
        return np.array(np.array([*found, -1])[codes])

    def _column(self, name: str) -> pd.Series:
        if name not in self._frame.columns:
            raise ValueError(f"The rows lack the column {name!r}.")
        return self._frame[name]

    def _values(self, name: str) -> pd.Series:
        cells = self._column(name)
        if not pd.api.types.is_string_dtype(cells.dtype) and not isinstance(cells.dtype, pd.CategoricalDtype):
            return cells
        markers = _MISSING_NUMBER | {fold(clean(marker)) for marker in self._markers}
        absent = [
            cell
            for cell in cells.unique()
            if isinstance(cell, str) and (is_missing(cell) or fold(clean(cell)) in markers)
        ]
        return cells.astype(object).mask(cells.isin(absent), None)


def is_missing(text: str) -> bool:
    return clean(text) in _MISSING


def clean(cell: object) -> str:
    visible = re.sub("[\u200b\u200e\u200f\ufeff\u00ad]", "", str(cell))
    return unicodedata.normalize("NFC", " ".join(visible.split()))


def fold(text: str) -> str | Decimal:
    """What all spellings of a category share."""
    if re.fullmatch(r"[-+]?[0-9]+(\.[0-9]+)?", text):
        return Decimal(text)
    folded = unicodedata.normalize("NFKC", text).lower().replace("_", " ")
    return folded[:-1] if folded.endswith(".") and folded[-2:-1].isalpha() else folded
