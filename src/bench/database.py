"""Measures the CPU time that PostgreSQL spends on a run, on a generation, and on a node that is idle or busy."""

import os
import statistics
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from service import Service, running

ROUNDS = 3
THREADS = 2
WATCH_SECONDS = 10


def cpu_seconds(service: Service) -> float:
    """Of the server and all its processes, living or ended."""
    server = Path(service.data, "postgres/data/postmaster.pid").read_text().split()[0]
    processes = [server, *Path(f"/proc/{server}/task/{server}/children").read_text().split()]
    ticks = sum(int(field) for pid in processes
                for field in Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:15])
    return ticks / os.sysconf("SC_CLK_TCK")


def cost(service: Service, work: Callable[[], object], idle: float = 0) -> float:
    """Less what the database would have spent meanwhile on an idle node."""
    before, began = cpu_seconds(service), time.perf_counter()
    work()
    return cpu_seconds(service) - before - idle * (time.perf_counter() - began)


def on_iris(runs: int, **settings: Any) -> dict[str, Any]:
    return {"problems": [{"dataset": "iris"}], "arms": [{"algorithm": "sedeenn", **settings}], "repetitions": runs}


def measure(service: Service) -> dict[str, float]:
    idle = cost(service, lambda: time.sleep(WATCH_SECONDS)) / WATCH_SECONDS
    run = cost(service, lambda: service.finish(on_iris(2000, populationSize=5, generations=1)), idle) / 2000
    long_run = cost(service, lambda: service.finish(on_iris(300, populationSize=5, generations=1001)), idle) / 300
    endless = service.call("/experiments", on_iris(THREADS, generations=100_000))
    busy = cost(service, lambda: time.sleep(WATCH_SECONDS), idle) / WATCH_SECONDS / THREADS
    service.send(f"/api/v1/experiments/{endless['id']}", method="DELETE")
    return {"a run": run, "1,000 generations": long_run - run, "a second of an idle node": idle,
            "a second of a thread on a long run": busy}


if __name__ == "__main__":
    with running(THREADS) as node:
        node.finish(on_iris(500))
        rounds = [measure(node) for _ in range(ROUNDS)]
    for name in rounds[0]:
        millis = [1000 * each[name] for each in rounds]
        print(f"{name}: {statistics.median(millis):.2f} ms ({min(millis):.2f} to {max(millis):.2f})")
