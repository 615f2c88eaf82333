"""A Gymnasium environment as an external problem."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces

from .connection import Json
from .controller import Controller
from .network import Network

# Bounds that lie further apart than this stand for "unbounded", and say nothing of the usual values.
_WIDEST_RANGE = 1e4
_UNSCALED = {"low": -1, "high": 1}


class GymnasiumTask:
    """`external` describes the environment to the service, and calling the task gives a network's mean return."""

    def __init__(self, environment: str | Callable[[], Any], episodes: int, max_steps: int, overrides: Json) -> None:
        if episodes < 1 or max_steps < 1:
            raise ValueError("episodes and max_steps must be at least 1.")
        self._make = (
            partial(gymnasium.make, environment, disable_env_checker=True)
            if isinstance(environment, str)
            else environment
        )
        self._episodes = episodes
        self._max_steps = max_steps
        self._environment: Any = self._make()
        ranges = _input_ranges(self._environment.observation_space)
        actions = _actions(self._environment.action_space)
        spec = self._environment.spec
        self.name: str = spec.id if spec else type(self._environment.unwrapped).__name__
        self.external: Json = {
            "inputs": len(ranges),
            "outputs": sum(len(action.get("choices", [0])) for action in actions),
            "noisy": True,
            "solvedFitness": spec.reward_threshold if spec else None,
            "inputRanges": ranges,
            "actions": actions,
        } | overrides
        # The coding that the service will give the model.
        self._preprocessing = {
            "inputs": list(map(_input, self.external["inputRanges"] or [_UNSCALED] * len(ranges))),
            "targets": list(map(_target, self.external["actions"] or [{}] * self.external["outputs"])),
        }

    def __getstate__(self) -> Json:
        """Each process makes an environment of its own."""
        return self.__dict__ | {"_environment": None}

    def __call__(self, network: Network, seed: int) -> float:
        if self._environment is None:
            self._environment = self._make()
        act = Controller(network, self._preprocessing)
        space = self._environment.action_space
        discrete = isinstance(space, spaces.Discrete)
        total = 0.0
        for episode in range(self._episodes):
            network.reset()
            observation, _ = self._environment.reset(seed=seed + episode)
            for _ in range(self._max_steps):
                try:
                    action = act(observation)
                except OverflowError:
                    return math.nan
                if not discrete:
                    action = np.asarray(action, space.dtype).reshape(space.shape)
                observation, reward, terminated, truncated, _ = self._environment.step(action)
                total += float(reward)
                if terminated or truncated:
                    break
        return total / self._episodes

    def close(self) -> None:
        self._environment.close()


def _input_ranges(space: Any) -> list[Json]:
    if isinstance(space, spaces.Box):
        bounds = zip(space.low.ravel().tolist(), space.high.ravel().tolist())
    elif isinstance(space, spaces.MultiDiscrete | spaces.MultiBinary):
        bounds = zip(*([choices[end] for choices in _choices(space)] for end in (0, -1)))
    else:
        raise ValueError(
            f"Observations must be a vector, not {space}. gymnasium.wrappers.FlattenObservation makes one."
        )
    return [_range(low, high) or _UNSCALED for low, high in bounds]


def _actions(space: Any) -> list[Json]:
    if isinstance(space, spaces.Box):
        bounds = zip(space.low.ravel().tolist(), space.high.ravel().tolist())
        return [{"low": low, "high": high} if 0 < high - low < 1e30 else {} for low, high in bounds]
    return [{"choices": choices} for choices in _choices(space)]


def _choices(space: Any) -> list[list[int]]:
    if isinstance(space, spaces.MultiBinary):
        return [[0, 1]] * math.prod(space.shape)
    if not isinstance(space, spaces.Discrete | spaces.MultiDiscrete):
        raise ValueError(f"Actions must be a Box, Discrete, MultiDiscrete or MultiBinary space, not {space}.")
    counts = np.ravel(space.n if isinstance(space, spaces.Discrete) else space.nvec)
    starts = np.broadcast_to(np.ravel(getattr(space, "start", 0)), counts.shape)
    return [list(range(start, start + count)) for start, count in zip(starts, counts)]


def _range(low: float, high: float) -> Json | None:
    return {"low": low, "high": high} if 0 < high - low <= _WIDEST_RANGE else None


def _input(bounds: Json) -> Json:
    center = (bounds["low"] + bounds["high"]) / 2
    return {"type": "number", "fill": center, "center": center, "factor": 2 / (bounds["high"] - bounds["low"])}


def _target(action: Json) -> Json:
    if "choices" in action:
        return {"labels": action["choices"], "outputs": len(action["choices"])}
    if not action:
        return {"mean": 0, "deviation": 1}
    low, high = action["low"], action["high"]
    return {"mean": (low + high) / 2, "deviation": (high - low) / 2, "min": low, "max": high}
