"""A model that predicts with no service."""

import json
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray

from . import coding, series, tables, targets
from .cells import Cells, clean
from .connection import Json
from .controller import Controller
from .network import Array, Network

_FORMATS = (1, 2)
# Coded categories take far more memory than the table does.
_ROWS_AT_A_TIME = 32_768


class Model:
    """A network with its preprocessing and labels, from a model's JSON.

    Rows are a DataFrame or a list of dicts, whose columns are found by name, or a matrix in the order of `columns`.
    A forecast takes its lags as columns, or the plain series.
    """

    def __init__(self, document: Json, diagram: str | None = None) -> None:
        if document.get("formatVersion") not in _FORMATS:
            raise ValueError(
                f"This package reads models up to format {_FORMATS[-1]}, and this JSON has the formatVersion "
                f"{document.get('formatVersion')}."
            )
        self.document = document
        self.diagram = diagram
        self.network = Network(document["network"])
        self._preprocessing: Json = document["preprocessing"]

    @classmethod
    def load(cls, file: str | Path) -> Self:
        return cls(json.loads(Path(file).read_bytes()))

    def save(self, file: str | Path) -> None:
        Path(file).write_text(json.dumps(self.document), encoding="utf-8")

    def __repr__(self) -> str:
        return f"<Model of {', '.join(self.targets)}: {self.network!r}>"

    def _repr_svg_(self) -> str | None:
        return self.diagram

    @property
    def id(self) -> str:
        return str(self.document["id"])

    @property
    def columns(self) -> list[str]:
        return list(dict.fromkeys(map(coding.column_of, self._preprocessing["inputs"])))

    @property
    def inputs_used(self) -> list[str]:
        """Those of `columns` that the network reads. A prediction needs no others."""
        return list(self.document.get("inputsUsed", self.columns))

    @property
    def targets(self) -> list[str]:
        return [targets.name_of(target) for target in self._preprocessing["targets"]]

    @property
    def logits(self) -> bool:
        """Whether `scores` are probabilities."""
        return bool(self.document["network"]["logits"])

    def labels(self, target: str | None = None) -> list[str]:
        """In the order of `scores`."""
        return list(self._classes(target)["labels"])

    def predict(self, rows: Any) -> NDArray[Any]:
        """A label or a number for each row. With several targets, a column for each."""
        cells = self._cells(rows)
        outputs = self._outputs(cells)
        columns = [
            targets.values(target, outputs[name], self.logits, cells)
            for name, target in zip(self.targets, self._preprocessing["targets"])
        ]
        return columns[0] if len(columns) == 1 else np.column_stack(columns)

    def scores(self, rows: Any, target: str | None = None) -> Array:
        """A column for each label: probabilities if the model has `logits`, and else raw outputs."""
        return targets.scores(self._outputs(self._cells(rows))[self._classes(target)["column"]], self.logits)

    def __call__(self, values: ArrayLike) -> Array:
        """The network's outputs, with no coding on either side: what a fitness function saw."""
        return self.network(values)

    def act(self, observation: ArrayLike) -> Any:
        """A controller's action for the episode's next observation, in the form that Gymnasium's `step` takes."""
        return self._controller(observation)

    def reset(self) -> None:
        """Begins an episode, for a network with memory."""
        self.network.reset()

    def __reduce__(self) -> tuple[Any, ...]:
        return Model, (self.document, self.diagram)

    @cached_property
    def _controller(self) -> Controller:
        return Controller(self.network, self._preprocessing)

    def _classes(self, name: str | None) -> Json:
        found: list[Json] = [
            target
            for target in self._preprocessing["targets"]
            if "labels" in target and name in (None, target["column"])
        ]
        if len(found) != 1:
            raise ValueError(f"Name one target that has classes. The model's targets are {self.targets}.")
        return found[0]

    def _outputs(self, cells: Cells) -> dict[str, Array]:
        """By target."""
        pieces = [cells] if self.network.has_memory else cells.pieces(_ROWS_AT_A_TIME)
        entries = self._preprocessing["inputs"]
        with np.errstate(all="ignore"):
            exact = [self.network(np.hstack([coding.code(entry, piece) for entry in entries])) for piece in pieces]
            # Outputs that are equal as 32-bit floats tie in the service, and so must tie here.
            outputs = np.vstack(exact).astype(np.float32).astype(float)
        ends = np.cumsum([target.get("outputs", 1) for target in self._preprocessing["targets"]])
        return dict(zip(self.targets, np.hsplit(outputs, ends[:-1])))

    def _cells(self, rows: Any) -> Cells:
        frame = self._frame(rows)
        # A table may have a column of its own that is named like a lag.
        lags = set(self.columns) - set(self._preprocessing["source"]["columns"])
        plain = any(entry["column"] in frame.columns for entry in self._preprocessing["inputs"])
        if "series" in self._preprocessing and plain and lags.isdisjoint(frame.columns):
            frame = series.lagged(frame, self._preprocessing)
        unused = set(self.columns) - set(self.inputs_used)
        # What the network does not read may be absent, and may hold anything.
        frame = frame.drop(columns=list(unused), errors="ignore")
        frame = frame.reindex(columns=[*frame.columns, *unused])
        return Cells(frame, self._preprocessing["source"])

    def _frame(self, rows: Any) -> pd.DataFrame:
        if isinstance(rows, list) and rows and isinstance(rows[0], Mapping):
            rows = pd.DataFrame(rows, dtype=object)
        if not isinstance(rows, pd.DataFrame):
            matrix = np.asarray(rows, dtype=None if isinstance(rows, np.ndarray) else object)
            names = self.inputs_used if matrix.shape[1:] == (len(self.inputs_used),) else self.columns
            if matrix.shape[1:] != (len(names),):
                raise ValueError(f"A matrix needs a column for each of {names}, and has the shape {matrix.shape}.")
            return pd.DataFrame(matrix, columns=names)
        frame = tables.with_index(rows).rename(columns=clean)
        # An upload takes "# " off its first column's name.
        known = self._preprocessing["source"]["columns"]
        return frame.rename(columns={f"# {name}": name for name in known if name not in frame.columns})
