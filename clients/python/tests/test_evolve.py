import math
import os

import gymnasium
import numpy as np
import pandas as pd
import pytest
from gymnasium import spaces

from neurogrove import RunFailed

QUICK = {"algorithm": "sedeenn", "populationSize": 8, "generations": 3, "seed": 1, "progress": False}


def closeness(network, seed):
    return -abs(network([1.0, -2.0])[0] - 0.3)


def result_of(client, model):
    return client.get(f"/runs/{model.document['runId']}")["result"]


def test_the_model_is_the_network_that_the_fitness_saw(client):
    told = []

    def fitness(network, seed):
        told.append(closeness(network, seed))
        return told[-1]

    model = client.evolve(fitness, inputs=2, outputs=1, algorithm="sedeenn", populationSize=8, evaluations=200, seed=1)

    assert closeness(model, 0) == max(told) == result_of(client, model)["train"]["fitness"]
    assert 200 <= len(told) < 260
    rows = [{"x0": 1.0, "x1": -2.0}]
    assert model.predict(rows) == pytest.approx(model([1.0, -2.0]), rel=1e-6)


def test_several_processes_get_the_same_result(client):
    parent = os.getpid()
    alone = client.evolve(closeness, 2, 1, **QUICK)
    shared = client.evolve(lambda *call: closeness(*call) if os.getpid() != parent else 9, 2, 1, processes=2, **QUICK)

    assert result_of(client, shared)["fingerprint"] == result_of(client, alone)["fingerprint"]


def test_an_error_in_the_fitness_is_raised_and_the_search_can_go_on(client):
    calls = iter(range(20))
    study = client.submit(
        [{"external": {"inputs": 2, "outputs": 1}}],
        [{"algorithm": "sedeenn", "populationSize": 8, "generations": 3}],
        seed=1,
    )
    with pytest.raises(ZeroDivisionError):
        study.evaluate(
            lambda *call: closeness(*call) if next(calls, None) is not None else 1 / 0, timeout=0.05, progress=False
        )
    resumed = study.evaluate({"external": closeness}, progress=False).model()

    assert resumed.document["network"] == client.evolve(closeness, 2, 1, **QUICK).document["network"]
    with pytest.raises(ValueError, match=r"(?s)takes rows of 3 values.*client\.study\("):
        client.evolve(closeness, 3, 1, **QUICK)


@pytest.mark.parametrize("fitness", [lambda *_: None, lambda *_: math.nan, lambda *_: -math.inf, lambda *_: 1 / 0])
def test_failed_evaluations_are_told_as_such(client, fitness):
    with pytest.raises(RunFailed, match="Every evaluation failed"):
        client.evolve(fitness, 2, 1, catch=ZeroDivisionError, **QUICK | {"generations": 1})


class Echo(gymnasium.Env):
    """Three steps, whose rewards show each action exactly."""

    observation_space = spaces.Box(np.float32([10, -np.inf]), np.float32([30, np.inf]))

    def __init__(self, action_space):
        self.action_space = action_space

    def reset(self, seed=None, options=None):
        self.steps = 0
        return np.float32([12, 0.5]), {}

    def step(self, action):
        assert self.action_space.contains(action), action
        self.steps += 1
        reward = -np.abs(np.ravel(action) - self.steps / 2).sum()
        return np.float32([12 + 5 * self.steps, -self.steps]), reward, self.steps == 3, False, {}


@pytest.mark.parametrize(
    "space",
    [
        spaces.Discrete(3, start=-1),
        spaces.Box(np.float32([0, -2]), np.float32([1, 7])),
        spaces.MultiDiscrete([2, 3]),
        spaces.MultiBinary(2),
    ],
)
@pytest.mark.parametrize("external", [None, {"inputRanges": [{"low": 0, "high": 90}, {"low": -4, "high": 1}]}])
def test_a_controller_plays_as_it_was_scored(client, space, external):
    model = client.evolve_controller(lambda: Echo(space), external=external, **QUICK | {"generations": 1})
    environment = Echo(space)
    observations, actions, total = [environment.reset()[0]], [], 0
    for _ in range(3):
        actions.append(model.act(observations[-1]))
        observation, reward, *_ = environment.step(np.asarray(actions[-1], space.dtype))
        observations.append(observation)
        total += reward

    assert total == pytest.approx(result_of(client, model)["train"]["fitness"])
    served = client.predict(model, pd.DataFrame(observations[:3], columns=model.columns)).filter(regex="^value")
    np.testing.assert_allclose(served.to_numpy(float), np.reshape(actions, (3, -1)), atol=1e-4)
