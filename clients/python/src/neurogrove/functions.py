"""The weight and node functions of docs/models.md, with the floors and limits that the service has.

Each formula stands once, and runs on plain floats or on columns of rows. A simulator asks for one row at a time, and
there floats are much quicker than NumPy.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial, reduce
from operator import mul, sub
from types import ModuleType
from typing import Any

import numpy as np

Value = Any  # a float, or an array with one for each row

_LOG2_E = math.log2(math.e)
# In the service's 32-bit floats, 1 + 2^-24.5 is 1.
_SATURATED = 24.5


@dataclass(frozen=True)
class Functions:
    """By name: `weight` takes weights and values, and `node` takes its answer a, the bias and the shape c."""

    weight: dict[str, Callable[[Sequence[float], Sequence[Value]], Value]]
    node: dict[str, Callable[[Value, float, float], Value]]


def _dot(w: Sequence[float], x: Sequence[Value]) -> Value:
    return sum(map(mul, w, x))


def _distance(w: Sequence[Value], x: Sequence[Value]) -> Value:
    return np.sqrt(sum(difference * difference for difference in map(sub, w, x)))


def _functions(
    m: ModuleType,
    dot: Callable[[Sequence[float], Sequence[Value]], Value],
    distance: Callable[[Sequence[Value], Sequence[Value]], Value],
    least: Callable[[Iterable[Value]], Value],
    most: Callable[[Iterable[Value]], Value],
    where: Callable[[Value, Value, Value], Value],
) -> Functions:
    def standard_deviation(w: Sequence[float], x: Sequence[Value]) -> Value:
        products, n = list(map(mul, w, x)), len(w)
        return distance(products, [sum(products) / n] * n) / n**0.5

    def logistic(u: Value) -> Value:
        power = -u * _LOG2_E
        # Past its limit, only the whole part of the power is held, so the fraction still varies.
        held = where(power > 80.5, 79.5 + (power + 0.5) % 1, power)
        return where(power < -_SATURATED, 1.0, 1 / (1 + 2**held))

    def tanh(u: Value) -> Value:
        return where(abs(2 * u * _LOG2_E) > _SATURATED, m.copysign(1.0, u), m.tanh(u))

    def sine(u: Value) -> Value:
        return where(abs(u) > 1e6, 0.0, m.sin(u))

    def gaussian(a: Value, bias: float, c: float) -> Value:
        bell = m.exp(-(a + bias) * (a + bias) / c)
        return where(bell < 2.0**-60, 2.0**-60, bell)

    def thresholded_gaussian(a: Value, bias: float, c: float) -> Value:
        bell = gaussian(a, bias, c)
        return where(bell >= 0.5, 1.0, bell)

    return Functions(
        weight={
            "innerProduct": dot,
            "euclideanDistance": distance,
            "product": lambda w, x: math.prod(map(mul, w, x)),
            "subtractive": lambda w, x: len(w) * (w[0] * x[0]) - dot(w, x),
            "standardDeviation": standard_deviation,
            "minimum": lambda w, x: least(map(mul, w, x)),
            "maximum": lambda w, x: most(map(mul, w, x)),
        },
        node={
            "identity": lambda a, bias, c: a,
            "identityPlusBias": lambda a, bias, c: a + bias,
            "bsb": lambda a, bias, c: a * bias,
            "elliott": lambda a, bias, c: (a + bias) / (1 + abs(a + bias)),
            "tanh": lambda a, bias, c: tanh(c * (a + bias)),
            "tanhXdiv2": lambda a, bias, c: tanh(a / 2 + bias),
            "logistic": lambda a, bias, c: logistic(a + bias),
            "sigmoid": lambda a, bias, c: logistic(c * (a + bias)),
            "gaussian": gaussian,
            "thresholdedGaussian": thresholded_gaussian,
            "sine": lambda a, bias, c: sine(c * (a + bias)),
            "rectifier": lambda a, bias, c: most((c * (a + bias), 0.0)),
        },
    )


# math.sumprod is new in Python 3.12.
ON_FLOATS = _functions(
    math, getattr(math, "sumprod", _dot), math.dist, min, max, lambda if_, yes, no: yes if if_ else no
)
ON_ARRAYS = _functions(np, _dot, _distance, partial(reduce, np.minimum), partial(reduce, np.maximum), np.where)
