"""The shapes, rows, timing and double-precision reference that the peers' drivers share. Each prints one figure."""

import time
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

Layer = tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]


class Shape(NamedTuple):
    layers: list[int]
    rows: int
    epochs: int
    connections: int


SHAPES = {
    "R1": Shape([2, 16, 2], 194, 500, 64),
    "R2": Shape([9, 8, 6], 107, 500, 120),
    "R3": Shape([4, 10, 10, 1], 1000, 200, 150),
    "R4": Shape([16, 32, 26], 15000, 10, 1344),
    "R5": Shape([4] + [1] * 21, 1000, 200, 294),  # a cascade: each neuron reads all before it
}
DIVERSE_LAYERS = [4, 4, 4, 4, 3]


def rows_of(rows: int, inputs: int, outputs: int) -> tuple[np.ndarray, np.ndarray]:
    """Inputs and targets with a column per row, by the formula of the Java and C drivers."""
    x = 2 * ((np.sin(np.arange(rows) * 12.9898 + np.arange(inputs)[:, None] * 78.233) * 43758.5453) % 1) - 1
    t = 0.5 + 0.49 * np.sin(4 * x.sum(0) / np.sqrt(inputs))
    y = t[None] if outputs == 1 else np.floor(t * outputs) == np.arange(outputs)[:, None]
    return x.astype("f4"), y.astype("f4")


def seconds(work: Callable[[], object]) -> float:
    """The median time of a call, after one that may compile."""
    work()
    samples: list[float] = []
    while sum(samples) < 1.5 or len(samples) < 3:
        began = time.perf_counter()
        work()
        samples.append(time.perf_counter() - began)
    return float(np.median(samples))


def population(size: int) -> list[Layer]:
    """Per layer: weights, biases, node functions (5 kinds) and weight functions (6 kinds)."""
    random = np.random.default_rng(0)
    return [(random.uniform(-1, 1, (size, j, i)).astype("f4"), random.uniform(-1, 1, (size, j)).astype("f4"),
             random.integers(0, 5, (size, j), dtype="i4"), random.integers(0, 6, (size, j), dtype="i4"))
            for i, j in zip(DIVERSE_LAYERS, DIVERSE_LAYERS[1:])]


def check(errors: np.ndarray, networks: list[Layer], x: np.ndarray, y: np.ndarray) -> None:
    """Fails unless a peer's mean squared errors are right."""
    node_functions = [lambda a: a, lambda a: .5 + .5 * np.tanh(a / 2), np.tanh, lambda a: np.exp(-a * a),
                      lambda a: a / (1 + abs(a))]
    for n, error in enumerate(np.asarray(errors)):
        h = x.astype("f8")
        for weights, biases, node, weight in networks:
            outputs = []
            for j, w in enumerate(weights[n][:, :, None]):
                p = w * h
                combined = [p.sum(0), np.sqrt(((h - w) ** 2).sum(0)), p.prod(0), p.max(0), p.min(0), p.std(0)]
                outputs.append(node_functions[node[n, j]](combined[weight[n, j]] + biases[n, j]))
            h = np.array(outputs)
        assert abs(error / ((h - y) ** 2).mean() - 1) < 1e-3
