"""A network between observations and actions."""

import math
from array import array
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .coding import LIMIT
from .connection import Json
from .network import Network


class Controller:
    """One step at a time, and many times as quick as `Model.predict` on one row."""

    def __init__(self, network: Network, preprocessing: Json) -> None:
        inputs, self._targets = preprocessing["inputs"], preprocessing["targets"]
        if any(entry["type"] != "number" or "lag" in entry for entry in inputs):
            raise ValueError("Only a model whose inputs are plain numbers can act. Use predict.")
        if any(len(target["labels"]) != target["outputs"] for target in self._targets if "labels" in target):
            raise ValueError("Only a model with an output for each choice can act. Use predict.")
        self._network = network
        self._scales = [(entry["center"], entry["factor"], entry["fill"]) for entry in inputs]

    def __call__(self, observation: ArrayLike) -> Any:
        """One choice is a whole number, and any other action is an array. Raises OverflowError if there is none."""
        values = np.asarray(observation).ravel().tolist()
        if len(values) != len(self._scales):
            raise ValueError(f"An observation has {len(self._scales)} values, and this one has {len(values)}.")
        scaled = [
            ((x if x == x else fill) - center) * factor for x, (center, factor, fill) in zip(values, self._scales)
        ]
        if max(map(abs, scaled)) > LIMIT:
            scaled = np.clip(scaled, -LIMIT, LIMIT).tolist()
        # Rounded to 32 bits as in the service, so that the same outputs tie.
        outputs = array("f", self._network.step(scaled)).tolist()
        if not math.isfinite(sum(outputs)):
            raise OverflowError("The network overflows on this observation.")
        if len(self._targets) == 1 and "labels" in self._targets[0]:
            return _action(self._targets[0], outputs)
        actions = []
        for target in self._targets:
            width = target.get("outputs", 1)
            actions.append(_action(target, outputs[:width]))
            del outputs[:width]
        return np.array(actions)


def _action(target: Json, outputs: list[float]) -> float:
    if "labels" in target:
        return int(target["labels"][outputs.index(max(outputs))])
    number: float = target["mean"] + target["deviation"] * outputs[0]
    return float(min(max(number, target.get("min", -np.inf)), target.get("max", np.inf)))
