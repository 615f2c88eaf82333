"""Times Neurogrove and its peers in one sitting, and prints the ratios. Arguments pick parts; the default is all."""

import functools
import io
import json
import os
import statistics
import subprocess
import sys
from typing import Any

import numpy as np

from peers.workloads import SHAPES, rows_of
from service import JAVA, Service, running

CORE = max(os.sched_getaffinity(0))
PIN = ["taskset", "-c", str(CORE)]
ONE_THREAD = {**os.environ, "OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "JAX_PLATFORMS": "cpu",
              "XLA_FLAGS": "--xla_cpu_multi_thread_eigen=false"}
IRIS = {"dataset": "iris", "split": {"train": 0.5, "validation": 0, "test": 0.5}}


def figure(*command: str) -> float:
    return float(subprocess.run([*PIN, *command], env=ONE_THREAD, check=True, capture_output=True).stdout)


@functools.cache
def peer(driver: str, *arguments: str) -> float:
    return figure(sys.executable, f"src/bench/peers/{driver}.py", *arguments)


def jax_training(shape: str) -> float:
    """The better of one network and of 50 at once."""
    return max(peer("jax_rprop", shape, "1"), peer("jax_rprop", shape, "50"))


def compiled(name: str, *libraries: str) -> str | None:
    program = f"target/bench/{name}"
    build = ["gcc", "-O2", "-march=native", f"src/bench/peers/{name}.c", "-o", program, *libraries]
    return program if subprocess.run(build, capture_output=True).returncode == 0 else None


def jmh(*arguments: str) -> dict[str, float]:
    with open("target/bench/classpath") as file:
        classpath = "target/bench/classes:target/classes:" + file.read().strip()
    subprocess.run([*PIN, JAVA, "-cp", classpath, "org.openjdk.jmh.Main", "-rf", "json", "-rff", "target/bench/jmh.json",
                    "-foe", "true", *arguments], check=True, capture_output=True)
    with open("target/bench/jmh.json") as file:
        return {next(iter(result["params"].values())): statistics.median(result["secondaryMetrics"]["work"]["rawData"][0])
                for result in json.load(file)}


def kernels() -> None:
    ours = jmh()
    fann, fma = compiled("fann_rprop", "-lfloatfann", "-lm"), compiled("fma_peak")
    # A connection update is three multiply-adds.
    peak = figure(fma) / 3 if fma else float("nan")
    print(f"\nRProp, million connection updates a second; the core's peak is {peak:,.0f}")
    for shape in SHAPES:
        slow = f"{ours[shape] / figure(fann, shape):.0f} x FANN" if fann else "FANN is not installed"
        print(f"  {shape}: {ours[shape]:,.0f}, JAX {jax_training(shape):,.0f}, ratio "
              f"{ours[shape] / jax_training(shape):.2f}; {slow}; {ours[shape] / peak:.0%} of peak")
    print(f"  geometric mean {statistics.geometric_mean(ours[shape] / jax_training(shape) for shape in SHAPES):.2f}")
    print(f"  sparse: {ours['sparse']:,.0f}, {ours['sparse'] / ours['R5']:.0%} of R5")
    print("Diverse networks, million network-patterns a second")
    for rows in ("75", "5000"):
        jax, numba = peer("jax_diverse", rows), peer("numba_diverse", rows)
        print(f"  {rows} rows: {ours[rows]:.0f}, JAX {jax:.0f} ({ours[rows] / jax:.2f}), "
              f"numba {numba:.0f} ({ours[rows] / numba:.2f})")


def sizes() -> None:
    shapes = [f"7-13-5-3x{rows}" for rows in (4, 40, 400, 4000, 40000, 1000000)] + ["200-100-10x4000", "3-2-1x4000"]
    print("\nRProp on other shapes and row counts, million connection updates a second")
    for shape, rate in jmh("train", "-p", "shape=" + ",".join(shapes)).items():
        print(f"  {shape}: {rate:,.0f}")


def upload(service: Service, shape: str) -> dict[str, Any]:
    layers = SHAPES[shape].layers
    inputs, targets = rows_of(SHAPES[shape].rows, layers[0], layers[-1])
    text = io.BytesIO()
    header = ",".join([*(f"x{index}" for index in range(layers[0])), "y"])
    np.savetxt(text, np.vstack([inputs, targets if layers[-1] == 1 else targets.argmax(0)]).T, "%.7g", ",",
               header=header, comments="")
    return {"dataset": service.call("/datasets", text.getvalue())["id"], "targets": ["y"],
            "task": "regression" if layers[-1] == 1 else "classification",
            "split": {"train": 1, "validation": 0, "test": 0}}


def warm_seconds(service: Service, spec: dict[str, Any], warm_ups: int = 3) -> float:
    return statistics.median([service.seconds(spec) for _ in range(warm_ups + 3)][warm_ups:])


def small_runs(repetitions: int) -> dict[str, Any]:
    return {"problems": [IRIS], "arms": [{"algorithm": "sedeenn"}], "repetitions": repetitions, "seed": 1}


def http() -> None:
    print("\nThrough HTTP, with the service and PostgreSQL on one core")
    ratios = []
    with running(threads=1, core=CORE) as service:
        seconds = warm_seconds(service, small_runs(300), warm_ups=8) / 300
        for shape in ("R1", "R2", "R3", "R4"):
            layers, rows, _, connections = SHAPES[shape]
            epochs = max(1000, round(4e9 / (connections * rows)))  # at least mlp's default
            spec = {"problems": [upload(service, shape)], "repetitions": 2, "seed": 1,
                    "arms": [{"algorithm": "mlp", "hiddenLayers": layers[1:-1], "epochs": epochs}]}
            rate = 2 * connections * rows * epochs / warm_seconds(service, spec) / 1e6
            ratios.append((shape, epochs, rate))
    for shape, epochs, rate in ratios:
        print(f"  mlp {shape}, 2 runs of {epochs:,} epochs: {rate:,.0f}, ratio to JAX {rate / jax_training(shape):.2f}")
    print(f"  geometric mean {statistics.geometric_mean(rate / jax_training(shape) for shape, _, rate in ratios):.2f}")
    jax, numba = peer("jax_diverse", "run"), peer("numba_diverse", "run")
    print(f"  sedeenn on 75 rows: {seconds * 1e3:.1f} ms a run, JAX {jax:.1f} ({jax / seconds / 1e3:.2f}), "
          f"numba {numba:.1f} ({numba / seconds / 1e3:.2f})")


def threads() -> None:
    lone = {"problems": [{"dataset": "two-spirals"}], "seed": 1,
            "arms": [{"algorithm": "netgen", "hiddenLayers": [16]}]}
    times = {}
    for count in (1, 2):
        with running(threads=count) as service:
            times[count] = warm_seconds(service, small_runs(300), warm_ups=8), warm_seconds(service, lone, warm_ups=1)
    print("\nTwo threads against one, with both cores free")
    for name, one, two in zip(("300 sedeenn runs", "a lone netgen run"), times[1], times[2]):
        print(f"  {name}: {one:.2f} s and {two:.2f} s, ratio {one / two:.2f}")


def first() -> None:
    print("\nThe first experiment after start-up, on Iris with default settings")
    for algorithm in ("sedeenn", "codeenn", "netgen", "mlp", "memetic"):
        spec = {"problems": [{"dataset": "iris"}], "arms": [{"algorithm": algorithm}], "seed": 1}
        with running(threads=2) as service:
            cold = service.seconds(spec)
            print(f"  {algorithm}: {cold:.2f} s, and {warm_seconds(service, spec, warm_ups=1):.2f} s when warm")


if __name__ == "__main__":
    sys.stdout.reconfigure(line_buffering=True)
    parts = {part.__name__: part for part in (kernels, sizes, http, threads, first)}
    for name in sys.argv[1:] or parts:
        parts[name]()
