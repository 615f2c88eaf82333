"""Usage: check_controllers.py API EXPERIMENT. Holds its episodes and controllers to the reference simulators."""

import ctypes
import itertools
import math
import subprocess
import sys
from pathlib import Path

import gymnasium
import httpx
import numpy as np

from neurogrove import Model

GYMNASIUM = {"cart-pole": "CartPole-v1", "acrobot": "Acrobot-v1", "mountain-car": "MountainCar-v0",
             "pendulum": "Pendulum-v1"}
POLE_START = [0, 0, math.radians(4), 0, 0, 0]
EPISODES = 30
# Gymnasium before 1.0 uses this name, which NumPy 2 dropped.
np.float_ = np.float64
api = httpx.Client(base_url=sys.argv[1], timeout=120)


def get(path, **query):
    return api.get(path, params=query).raise_for_status()


def library(source, name):
    subprocess.run(["gcc", "-O1", "-shared", "-fPIC", source, "-o", f"{name}.so", "-lm"], check=True)
    return ctypes.CDLL(f"./{name}.so")


poles = library(Path(__file__).with_name("poles.c"), "poles")
poles.advance.argtypes = [ctypes.c_void_p, ctypes.c_double]


class Compiled:
    """A model's C export, with the two calls of `Model`."""

    def __init__(self, document, task):
        name = document["id"]
        Path(f"{name}.c").write_text(get(f"/models/{name}/model.c").text)
        self.code = library(f"{name}.c", name)
        self.used = [task["observations"].index(column) for column in document["inputsUsed"]]
        self.state = [ctypes.create_string_buffer(4096)] if hasattr(self.code, "model_reset") else []
        self.inputs = (ctypes.c_float * len(self.used))()
        self.outputs = (ctypes.c_float * document["network"]["outputs"])()

    def reset(self):
        if self.state:
            self.code.model_reset(*self.state)

    def act(self, observation):
        self.inputs[:] = [observation[index] for index in self.used]
        self.code.model_predict(*self.state, self.inputs, self.outputs)
        outputs = self.outputs[:]
        return outputs if len(outputs) == 1 else outputs.index(max(outputs))


def follow_gymnasium(task, episode):
    """From each state that the service recorded, Gymnasium must make the same step."""
    reference = gymnasium.make(GYMNASIUM[task["name"]], disable_env_checker=True)
    assert task["maxSteps"] == reference.spec.max_episode_steps
    assert reference.spec.reward_threshold in (None, task["solvedAt"])
    steps = episode["items"]
    for step, after in itertools.zip_longest(steps, steps[1:]):
        reference.reset(seed=0)
        reference.unwrapped.state = np.array(step["state"])
        action = int(step["action"]) if "choices" in task["action"] else [step["action"]]
        observation, reward, ended, _, _ = reference.step(action)
        assert math.isclose(reward, step["reward"], abs_tol=1e-5), (reward, step)
        assert ended == (after is None and episode["end"] != "timeLimit")
        if after:
            np.testing.assert_allclose(after["observation"], observation, rtol=1e-4, atol=2e-5)


def compare_starts(task, model):
    reference = gymnasium.make(GYMNASIUM[task["name"]], disable_env_checker=True).unwrapped
    theirs = np.array([reference.reset(seed=seed) and reference.state for seed in range(300)])
    ours = np.array([get(f"/models/{model}/episode", seed=seed, maxSteps=1).json()["items"][0]["state"]
                     for seed in range(40)])
    for bound in (np.min, np.max):
        assert np.all(abs(bound(ours, axis=0) - bound(theirs, axis=0)) <= 0.2 * np.ptp(theirs, axis=0))


def follow_poles(task, episode):
    steps = episode["items"]
    np.testing.assert_allclose(steps[0]["state"], POLE_START, atol=1e-8)
    for step, after in itertools.zip_longest(steps, steps[1:]):
        assert step["observation"] == step["state"][:: 2 if task["needsMemory"] else 1]
        state = (ctypes.c_double * 6)(*step["state"])
        assert poles.advance(state, step["action"]) == (after is None and episode["end"] == "failed")
        # Friction turns with the cart's direction, which rounding may decide otherwise while it stands still.
        np.testing.assert_allclose(after["state"] if after else episode["finalState"], state[:], rtol=1e-5, atol=2e-4)


def score_in_gymnasium(task, result, controller):
    reference = gymnasium.make(GYMNASIUM[task["name"]], disable_env_checker=True)
    returns = np.zeros(EPISODES)
    for seed in range(EPISODES):
        observation, _ = reference.reset(seed=seed)
        controller.reset()
        over = False
        while not over:
            observation, reward, ended, cut, _ = reference.step(controller.act(observation))
            returns[seed] += reward
            over = ended or cut
    doubt = 3.5 * returns.std() / math.sqrt(EPISODES) + 0.02 * abs(task["solvedAt"])
    assert abs(returns.mean() - result["test"]["fitness"]) <= doubt, (task["name"], returns.mean(), result["test"])


def balance(task, controller, start, steps):
    """The unrest at each step that was survived."""
    state, stride, unrest = (ctypes.c_double * 6)(*start), 2 if task["needsMemory"] else 1, []
    controller.reset()
    while len(unrest) < steps and not poles.advance(state, controller.act(state[::stride])[0]):
        unrest.append(sum(map(abs, state[:4])))
    return unrest


def score_on_poles(task, result, controller):
    unrest = balance(task, controller, POLE_START, 100_000)
    assert len(unrest) == 100_000
    if task["needsMemory"]:
        # Near rest the sum is made of rounding, so it is compared, and not the fitness that divides by it.
        reported = 0.675 / (result["test"]["fitness"] - 0.1)
        assert math.isclose(sum(unrest[900:1000]), reported, rel_tol=0.25, abs_tol=0.05)
    if task["needsMemory"] and isinstance(controller, Compiled):
        ranges = (2.16, 1.35, math.radians(3.6), math.radians(8.6))
        starts = itertools.product(*([limit * share for share in (-0.9, -0.5, 0, 0.5, 0.9)] for limit in ranges))
        mastered = sum(len(balance(task, controller, start, 1000)) == 1000 for start in starts)
        assert abs(mastered - result["test"]["generalisation"]) <= 10, (mastered, result["test"])


tasks = {task["name"]: task for task in get("/environments").json()["items"]}
followed = reached = 0
for run in get(f"/experiments/{sys.argv[2]}/runs").json()["items"]:
    task, result = tasks[run["problem"]], run["result"]
    path, in_gymnasium = f"/models/{result['modelId']}", run["problem"] in GYMNASIUM
    for seed in range(3 if in_gymnasium else 1):
        (follow_gymnasium if in_gymnasium else follow_poles)(task, get(f"{path}/episode", seed=seed).json())
    followed += 1
    if run["arm"] == "memetic":
        if in_gymnasium:
            compare_starts(task, result["modelId"])
        document = get(path).json()
        for controller in (Model(document), Compiled(document, task)):
            (score_in_gymnasium if in_gymnasium else score_on_poles)(task, result, controller)
            reached += 1
print(f"{followed} simulators followed, {reached} scores reached")
