"""The figures of docs/control.md. Arguments pick parts; the default is all."""

import statistics
import sys
import time
from itertools import groupby
from typing import Any

from compare import CORE, Measure, peer, side_by_side
from service import Service, running

POLES = ["double-pole", "double-pole-no-velocities"]
GYMNASIUM = ["cart-pole", "acrobot", "mountain-car", "pendulum"]


def simulation(service: Service, task: str, episodes: int) -> Measure:
    """Million steps a second in a run of about two seconds, from its submission until it is stored."""
    spec = {"problems": [{"environment": task, "episodes": episodes, "stopWhenSolved": False}], "seed": 1,
            "arms": [{"algorithm": "cmaes", "hiddenLayers": [16], "biases": True, "populationSize": 50,
                      "restarts": False, "generations": 100_000, "stop": {"seconds": 2}}]}

    def measure() -> float:
        began = time.perf_counter()
        experiment = service.finish(spec)
        seconds = time.perf_counter() - began
        return float(service.first_run(experiment)["result"]["steps"]) / seconds / 1e6

    measure()
    return measure


def speed() -> None:
    print("\nMillion simulated steps a second for 50 networks of 16 hidden neurons, through HTTP on one core")
    with running(threads=1, core=CORE) as service:
        for _ in range(3):
            simulation(service, "pendulum", 1)
        for task, episodes in (("pendulum", 16), ("pendulum", 1), ("cart-pole", 16)):
            theirs = peer("jax_episodes", task, "50", str(episodes))
            ours, jax, ratio = side_by_side(simulation(service, task, episodes), theirs)
            print(f"  {task}, {episodes} episodes: {ours:.1f}, JAX {jax:.1f}, ratio {ratio:.2f}")


def report(service: Service, spec: dict[str, Any]) -> None:
    runs = service.call(f"/experiments/{service.finish(spec)['id']}/runs?pageSize=1000")["items"]

    def group(run: dict[str, Any]) -> tuple[str, str]:
        return run["problem"], run["arm"]

    for (problem, arm), members in groupby(sorted(runs, key=group), group):
        results = [run["result"] for run in members]
        evaluations, seconds = ([result[field] for result in results] for field in ("evaluations", "cpuSeconds"))
        solved = sum(result["solved"] for result in results)
        print(f"  {problem}, {arm}: {solved} of {len(results)} solved; evaluations "
              f"{statistics.mean(evaluations):,.0f}, median {statistics.median(evaluations):,.0f}; CPU seconds "
              f"{statistics.mean(seconds):.2f}, at most {max(seconds):.2f}; test fitness "
              f"{statistics.mean(result['test']['fitness'] for result in results):.1f}; connections "
              f"{statistics.median(result['connections'] for result in results):.0f}")


def study(arms: list[dict[str, Any]], tasks: list[str]) -> None:
    with running(threads=2) as service:
        problems = [{"environment": task} for task in tasks]
        report(service, {"problems": problems, "arms": arms, "repetitions": 30, "seed": 1})


def memetic() -> None:
    study([{"algorithm": "memetic"}], GYMNASIUM + POLES)


def baselines() -> None:
    study([{"algorithm": "cmaes"}, {"algorithm": "neat"}], POLES)


def diversity() -> None:
    with running(threads=2) as service:
        report(service, service.call("/presets/diversity-control"))


if __name__ == "__main__":
    sys.stdout.reconfigure(line_buffering=True)
    parts = {part.__name__: part for part in (speed, memetic, baselines, diversity)}
    for name in sys.argv[1:] or parts:
        parts[name]()
