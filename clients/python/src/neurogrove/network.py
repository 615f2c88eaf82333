"""A network as a function."""

from array import array
from collections.abc import Callable, Sequence
from functools import cached_property
from operator import itemgetter
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .connection import Json
from .functions import ON_ARRAYS, ON_FLOATS, Functions, Value

Array = NDArray[np.float64]
Neuron = tuple[Callable[..., Value], Callable[..., Value], Sequence[float], Callable[..., Any], float, float]

# Rows are run in pieces, so that all nodes of a piece stay in the processor's cache.
_PIECE = 8192


class Network:
    """`network(values)` gives the outputs for one row of inputs, or for each row of a matrix.

    A network with memory takes each call as the next step until `reset()`, and a matrix as a whole episode of its own.
    """

    def __init__(self, document: Json) -> None:
        self.document = document
        self.inputs: int = document["inputs"]
        self.outputs: int = document["outputs"]
        self.reset()

    def __repr__(self) -> str:
        return f"<Network {self.inputs}-{self.hidden_neurons}-{self.outputs} with {self.connections} connections>"

    def __reduce__(self) -> tuple[Any, ...]:
        return Network, (self.document,)

    @property
    def hidden_neurons(self) -> int:
        return len(self.document["neurons"]) - self.outputs

    @property
    def connections(self) -> int:
        return sum(len(neuron["sources"]) for neuron in self.document["neurons"])

    @cached_property
    def has_memory(self) -> bool:
        return any("delays" in neuron for neuron in self.document["neurons"])

    def reset(self) -> None:
        """Forgets all earlier steps. Call it before each episode."""
        self._previous = self._blank_memory()

    def __call__(self, values: ArrayLike) -> Array:
        given = np.asarray(values, dtype=float)
        if given.ndim not in (1, 2) or given.shape[-1] != self.inputs:
            raise ValueError(f"The network takes rows of {self.inputs} values, and got the shape {given.shape}.")
        if given.ndim == 2:
            return self._episode(given) if self.has_memory else self._rows(given)
        return np.array(self.step(given.tolist()), dtype=float)

    def step(self, values: list[float]) -> list[float]:
        """As a call on one row, but from list to list and unchecked, which is quicker."""
        nodes = self._nodes(self._previous, values)
        if self._previous:
            self._previous = nodes
        return nodes[-self.outputs :]

    def _blank_memory(self) -> list[Value]:
        return [0.0] * (self.inputs + len(self.document["neurons"]) if self.has_memory else 0)

    def _nodes(self, previous: list[Value], inputs: list[Value]) -> list[Value]:
        try:
            return _run(self._on_floats, previous + inputs)[len(previous) :]
        except (ArithmeticError, ValueError):
            # Floats raise where NumPy gives infinity or NaN.
            with np.errstate(all="ignore"):
                nodes = _run(self._on_arrays, list(np.array(previous + inputs)))
            return [float(value) for value in nodes[len(previous) :]]

    def _episode(self, steps: Array) -> Array:
        outputs = np.empty((len(steps), self.outputs))
        nodes = self._blank_memory()
        for step, inputs in enumerate(steps):
            nodes = self._nodes(nodes, inputs.tolist())
            outputs[step] = nodes[-self.outputs :]
        return outputs

    def _rows(self, rows: Array) -> Array:
        outputs = np.empty((len(rows), self.outputs))
        with np.errstate(all="ignore"):
            for start in range(0, len(rows), _PIECE):
                nodes = _run(self._on_arrays, list(np.ascontiguousarray(rows[start : start + _PIECE].T)))
                for output, values in enumerate(nodes[-self.outputs :]):
                    outputs[start : start + _PIECE, output] = values
        return outputs

    @cached_property
    def _on_floats(self) -> list[Neuron]:
        return [_prepare(neuron, len(self._previous), ON_FLOATS) for neuron in self.document["neurons"]]

    @cached_property
    def _on_arrays(self) -> list[Neuron]:
        return [_prepare(neuron, len(self._previous), ON_ARRAYS) for neuron in self.document["neurons"]]


def _run(neurons: list[Neuron], nodes: list[Value]) -> list[Value]:
    for activate, combine, weights, read, bias, shape in neurons:
        nodes.append(activate(combine(weights, read(nodes)), bias, shape))
    return nodes


def _prepare(neuron: Json, remembered: int, functions: Functions) -> Neuron:
    """In a list of nodes, the `remembered` values of the previous step come before those of this one."""
    sources = neuron["sources"]
    if remembered:
        delays = neuron.get("delays", [0] * len(sources))
        sources = [source if delay else source + remembered for source, delay in zip(sources, delays)]
    read = itemgetter(*sources) if len(sources) > 1 else lambda nodes: [nodes[source] for source in sources]
    # An inner product of nothing is 0, which is what any neuron without sources gets.
    combine = functions.weight[neuron["weightFunction"] if sources else "innerProduct"]
    # The JSON has the shortest decimals that name these 32-bit floats.
    bias, shape, *weights = array("f", [neuron["bias"], neuron["shape"], *neuron["weights"]])
    return functions.node[neuron["nodeFunction"]], combine, tuple(weights), read, bias, shape
