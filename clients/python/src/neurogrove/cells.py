"""Reads a table's cells as numbers, times or categories, as the service does."""

import re
import unicodedata
from decimal import Decimal
from functools import partial

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from .connection import Json
from .network import Array
from .tables import in_seconds

# The texts that the service reads as a missing cell: in any column, and among numbers alone.
_MISSING = {
    *("", "?", "NA", "na", "N/A", "n/a", "N/a", "NaN", "nan", "NAN", "NULL", "null", "Null", "<NA>", "\\N"),
    *("#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!"),
}
_DASHES = {"-", "--", "\u2013", "\u2014"}
_MISSING_NUMBER = {"na", "nan", "-nan", "nat", "n.a", "none", ".", "..", *_DASHES}


class Cells:
    """The columns of a frame. `source` is the model's `preprocessing.source`."""

    def __init__(self, frame: pd.DataFrame, source: Json) -> None:
        self._frame = frame
        self._source = source

    def pieces(self, rows: int) -> list["Cells"]:
        """At least one, of at most so many rows each."""
        starts = range(0, max(1, len(self._frame)), rows)
        return [Cells(self._frame.iloc[start : start + rows], self._source) for start in starts]

    def numbers(self, name: str, column: str) -> Array:
        """NaN for a missing cell. `column` is the training table's, of which `name` may be a lag."""
        rule = self._rule(column)
        markers = rule.get("missing", [])
        zeros = [text for text in rule.get("notMissing", []) if text in _DASHES]
        try:
            numbers: Array = pd.to_numeric(self._values(name, markers, zeros)).to_numpy(float, na_value=np.nan)
        except (TypeError, ValueError) as error:
            raise ValueError(f"Column {name!r} must hold numbers: {error}") from None
        absent = pd.to_numeric([marker.replace(",", ".") for marker in markers], errors="coerce")
        return np.where(np.isin(numbers, absent), np.nan, numbers)

    def seconds(self, name: str, column: str) -> Array:
        """Since 1970, and NaN for a missing cell."""
        cells = self._values(name, self._rule(column).get("missing", []), [])
        if isinstance(cells.dtype, pd.PeriodDtype):
            cells = cells.dt.to_timestamp()
        try:
            times = pd.to_datetime(cells, format="ISO8601", utc=True)
        except (TypeError, ValueError):
            raise ValueError(f"Column {name!r} must hold datetimes, or dates such as 2024-03-15.") from None
        return np.array((times - pd.Timestamp(0, tz="UTC")).dt.total_seconds(), dtype=float)

    def categories(self, name: str, column: str, known: list[str]) -> NDArray[np.int_]:
        """Each cell's index among the known categories, or -1 if it is missing or another."""
        key = partial(self._key, column)
        exact = {category: index for index, category in enumerate(known)}
        by_key = {key(category): index for category, index in reversed(exact.items())}
        codes, spellings = pd.factorize(self._column(name))
        found = [
            exact.get(text, -1 if is_missing(text) else by_key.get(key(text), -1)) for text in map(clean, spellings)
        ]
        # A missing cell has the code -1, and so reads the last entry.
        return np.array(np.array([*found, -1])[codes])

    def words(self, name: str) -> pd.Series:
        """Each cell under the first spelling of its word, and None where it is missing."""
        codes, spellings = pd.factorize(self._column(name))
        firsts: dict[str | Decimal, str] = {}
        words = [
            None if is_missing(text) else firsts.setdefault(self._key(name, text), text)
            for text in map(clean, spellings)
        ]
        return pd.Series(np.array([*words, None], dtype=object)[codes], index=self._frame.index, dtype=object)

    def _key(self, column: str, text: str) -> str | Decimal:
        folded = fold(text)
        return text if self._rule(column).get("keepDigits" if isinstance(folded, Decimal) else "keepCase") else folded

    def _rule(self, column: str) -> Json:
        """A model of format 1 has no rules, and one list of markers for all columns."""
        rule: Json = self._source.get("rules", {}).get(column, {"missing": self._source["missing"]})
        return rule

    def _column(self, name: str) -> pd.Series:
        if name not in self._frame.columns:
            raise ValueError(f"The rows lack the column {name!r}.")
        return self._frame[name]

    def _values(self, name: str, markers: list[str], zeros: list[str]) -> pd.Series:
        cells = in_seconds(self._column(name))
        if not pd.api.types.is_string_dtype(cells.dtype) and not isinstance(cells.dtype, pd.CategoricalDtype):
            return cells
        folded = _MISSING_NUMBER | {fold(clean(marker)) for marker in markers}
        texts = [cell for cell in cells.unique() if isinstance(cell, str)]
        cells = cells.astype(object).mask(cells.isin([text for text in texts if clean(text) in zeros]), 0)
        return cells.mask(cells.isin([text for text in texts if is_missing(text) or fold(clean(text)) in folded]), None)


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
