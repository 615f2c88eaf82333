"""Estimators for scikit-learn. They fit on the service, and predict without it."""

import uuid
import warnings
from contextlib import ExitStack
from numbers import Integral
from typing import Any, Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from pandas.api import types
from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin
from sklearn.utils import assert_all_finite, check_array, check_consistent_length, check_random_state, column_or_1d
from sklearn.utils.metaestimators import available_if
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from .cells import clean, fold, is_missing
from .client import Client
from .connection import Json, ServiceError
from .model import Model
from .network import Array
from .tables import reading_options

_PARAMETERS = """
    Parameters
    ----------
    url, key : str, optional
        As for `Client`. Prefer NEUROGROVE_KEY to `key`, since scikit-learn prints and pickles parameters.
    algorithm : str, default "memetic"
    effort, max_connections, max_inputs : optional
        `memetic`'s settings of these names.
    settings : dict, optional
        Any further settings of the arm, under the API's names.
    random_state : int or RandomState, optional
    keep : bool, default False
        Leaves the data set and the experiment on the service, for its pages and exports.

    Attributes
    ----------
    model_ : Model
    result_ : dict
        The run's result, with `estimatedError` where the algorithm has one.
    experiment_id_ : str or None
        Set with `keep`.
    """


class _Estimator(BaseEstimator):
    def __init__(
        self,
        *,
        url: str | None = None,
        key: str | None = None,
        algorithm: str = "memetic",
        effort: float | None = None,
        max_connections: int | None = None,
        max_inputs: int | None = None,
        settings: Json | None = None,
        random_state: Any = None,
        keep: bool = False,
    ) -> None:
        self.url = url
        self.key = key
        self.algorithm = algorithm
        self.effort = effort
        self.max_connections = max_connections
        self.max_inputs = max_inputs
        self.settings = settings
        self.random_state = random_state
        self.keep = keep

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = True
        return tags

    def __sklearn_is_fitted__(self) -> bool:
        return hasattr(self, "model_")

    def _inputs(self, X: Any, *, fitting: bool = False) -> pd.DataFrame:
        """A DataFrame keeps its words and dates. Anything else must hold numbers."""
        if not fitting:
            check_is_fitted(self)
        if isinstance(X, pd.DataFrame) and not all(map(types.is_numeric_dtype, X.dtypes)):
            validate_data(self, X, reset=fitting, skip_check_array=True)
            frame = X.reset_index(drop=True).apply(_by_content)
        else:
            least = 2 if fitting else 1
            frame = pd.DataFrame(
                validate_data(
                    self, X, reset=fitting, dtype=float, ensure_all_finite="allow-nan", ensure_min_samples=least
                )
            )
        names = [clean(name) for name in getattr(self, "feature_names_in_", [])]
        # The service takes "# " off a header, where NumPy puts it.
        plain = all(name and not name.startswith("# ") for name in names)
        usable = plain and len({fold(name) for name in names}) == frame.shape[1]
        return frame.set_axis(names if usable else [f"x{i}" for i in range(frame.shape[1])], axis=1)

    def _fit(self, inputs: pd.DataFrame, targets: pd.DataFrame, task: str, weights: Array | None) -> None:
        check_consistent_length(inputs, targets)
        words = [name for name, kind in inputs.dtypes.items() if types.is_string_dtype(kind)]
        table = inputs.astype(dict.fromkeys(words, "category"))
        # Held-out rows are scikit-learn's business, so none is spent on a test.
        split = {"train": 0.75, "validation": 0.25} if self.algorithm == "netgen" else {"train": 1, "validation": 0}
        problem: Json = {
            "task": task,
            "inputs": list(inputs),
            "targets": [_add(table, name, column) for name, column in targets.items()],
            "split": split | {"test": 0},
        }
        if weights is not None:
            problem["weights"] = _add(table, "weight", weights)
        try:
            self._evolve(table, problem)
        except ServiceError as error:
            if error.status == 400:
                raise ValueError(str(error)) from error
            raise

    def _evolve(self, table: pd.DataFrame, problem: Json) -> None:
        named = {"effort": self.effort, "maxConnections": self.max_connections, "maxInputs": self.max_inputs}
        arm = {"algorithm": self.algorithm} | {name: value for name, value in named.items() if value is not None}
        seed = self.random_state
        if not isinstance(seed, Integral):
            seed = check_random_state(seed).randint(2**31 - 1)
        name = f"{type(self).__name__} {uuid.uuid4()}"
        with Client(self.url, self.key) as client, ExitStack() as leftovers:
            # By name, so that it goes even if the upload's answer is lost.
            leftovers.callback(client.delete_dataset, name)
            dataset = _upload_as_it_is(client, table, name)
            study = client.submit(
                [problem | {"dataset": dataset["id"]}], [arm | (self.settings or {})], seed=seed, name=name
            )
            leftovers.callback(study.delete)
            self.result_: Json = study.wait(progress=False).get("/runs")["items"][0]["result"]
            self.model_: Model = client.model(self.result_["modelId"])
            self.experiment_id_ = study.id if self.keep else None
            if self.keep:
                leftovers.pop_all()


class NeurogroveClassifier(ClassifierMixin, _Estimator):
    __doc__ = f"Evolves a small network that classifies.\n{_PARAMETERS}"

    def fit(self, X: Any, y: Any, sample_weight: Any = None) -> Self:
        inputs = self._inputs(X, fitting=True)
        labels = column_or_1d(_required(y), warn=True)
        assert_all_finite(labels, input_name="y")
        check_classification_targets(labels)
        self.classes_, codes = np.unique(labels, return_inverse=True)
        weights = _weights(sample_weight, labels)
        if len(np.unique(codes if weights is None else codes[weights > 0])) < 2:
            raise ValueError("The rows that count have one class, and a classifier needs at least two.")
        self._labels = _spellings(self.classes_)
        target = pd.Categorical.from_codes(codes, self._labels)
        self._fit(inputs, pd.DataFrame({_name(y): target}), "classification", weights)
        return self

    def predict(self, X: Any) -> NDArray[Any]:
        inputs = self._inputs(X)
        codes = pd.Index(self._labels).get_indexer(self.model_.predict(inputs))
        if (codes < 0).any():
            raise ValueError(f"The network overflows on row {codes.argmin()}.")
        return np.array(self.classes_[codes])

    def _has_probabilities(self) -> bool:
        return self.model_.logits if hasattr(self, "model_") else self.algorithm == "memetic"

    @available_if(_has_probabilities)
    def predict_proba(self, X: Any) -> Array:
        return self._scores(X)

    @available_if(lambda self: not self._has_probabilities())
    def decision_function(self, X: Any) -> Array:
        """The raw outputs of a network that gives no probabilities."""
        scores = self._scores(X)
        return scores[:, 1] - scores[:, 0] if len(self.classes_) == 2 else scores

    def _scores(self, X: Any) -> Array:
        inputs = self._inputs(X)
        scores = pd.DataFrame(self.model_.scores(inputs), columns=self.model_.labels())
        return np.array(scores.reindex(columns=self._labels, fill_value=0.0))


class NeurogroveRegressor(RegressorMixin, _Estimator):
    __doc__ = f"Evolves a small network that predicts one or several numbers.\n{_PARAMETERS}"

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.target_tags.multi_output = True
        return tags

    def fit(self, X: Any, y: Any, sample_weight: Any = None) -> Self:
        inputs = self._inputs(X, fitting=True)
        numbers = check_array(_required(y), ensure_2d=False, dtype=float, input_name="y")
        self._target_shape = numbers.shape[1:]
        names = [f"y{i}" for i in range(numbers.shape[1])] if self._target_shape else [_name(y)]
        self._fit(inputs, pd.DataFrame(numbers, columns=names), "regression", _weights(sample_weight, numbers))
        return self

    def predict(self, X: Any) -> Array:
        inputs = self._inputs(X)
        return self.model_.predict(inputs).reshape(-1, *self._target_shape)


def _by_content(column: pd.Series) -> pd.Series:
    """Numbers, truth values and dates stay what they are, though a gap or a database makes objects of them."""
    content = types.infer_dtype(column, skipna=True)
    if content in ("boolean", "integer", "floating", "mixed-integer-float", "decimal"):
        return pd.Series(column.to_numpy(float, na_value=np.nan))
    if content in ("date", "datetime"):
        return pd.to_datetime(column, utc=True)
    return column.infer_objects()


def _upload_as_it_is(client: Client, table: pd.DataFrame, name: str) -> Json:
    """In a file, 999 may mark a missing cell and 20240315 be a date. In an array they are numbers."""
    with warnings.catch_warnings(record=True) as doubts:
        warnings.simplefilter("always")
        dataset = client.upload(table, name, keepCase=True)
    columns = dataset["columns"]
    numbers = {name for name, kind in table.dtypes.items() if types.is_numeric_dtype(kind)}
    retyped = [f"{each['name']}:number" for each in columns if each["name"] in numbers and each["type"] != "number"]
    markers = sorted({marker["value"] for each in columns for marker in each.get("suspectedMarkers", [])})
    if not (retyped or markers):
        for doubt in doubts:
            warnings.warn(doubt.message, stacklevel=5)
        return dataset
    if markers:
        warnings.warn(
            f"These values recur far from the others, and are learned as numbers: {', '.join(markers)}. "
            "Where one stands for a missing cell, replace it by NaN.",
            stacklevel=5,
        )
    client.delete_dataset(name)
    kinds = reading_options(table)["type"] + retyped
    return client.upload(table, name, keepCase=True, type=kinds, notMissing=markers)


def _required(y: Any) -> Any:
    if y is None:
        raise ValueError("This estimator requires y to be passed, but the target y is None.")
    return y


def _weights(given: Any, y: NDArray[Any]) -> Array | None:
    if given is None:
        return None
    weights: Array = column_or_1d(check_array(given, ensure_2d=False, dtype=float, input_name="sample_weight"))
    check_consistent_length(y, weights)
    if weights.min() < 0 or weights.max() == 0:
        raise ValueError("No sample weight may be negative, and not all may be zero.")
    return weights


def _name(y: Any) -> str:
    return clean(getattr(y, "name", None) or "") or "y"


def _add(table: pd.DataFrame, name: str, column: Any) -> str:
    """Adds a column under a name that no other has, and gives that name."""
    while fold(name) in map(fold, table.columns):
        name += "'"
    table[name] = column
    return name


def _spellings(classes: NDArray[Any]) -> list[str]:
    """The classes' own names, or their indices if the service would merge two or take one for a missing cell."""
    names = [str(label) for label in classes]
    plain = all(name == clean(name) and not is_missing(name) and len(name) <= 100 for name in names)
    distinct = len({fold(name) for name in names}) == len(names)
    return names if plain and distinct else [str(index) for index in range(len(names))]
