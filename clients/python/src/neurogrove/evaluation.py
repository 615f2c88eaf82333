"""The client's half of ask and tell."""

import math
import os
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from joblib import cpu_count
from joblib.externals.loky import ProcessPoolExecutor

from .connection import Connection, Json
from .network import Network

Fitness = Callable[[Network, int], Any]
Errors = type[BaseException] | tuple[type[BaseException], ...]

_LARGEST_BATCH = 1000
# A batch is sized to take this long, so that little is lost with a client, and other clients get their share.
_BATCH_SECONDS = 1.0
_FIRST_TIMEOUT = 60.0
_LEAST_TIMEOUT = 10.0
_LONGEST_TIMEOUT = 30 * 86_400
# Several networks for each process keep all of them busy when evaluations differ in length.
_PER_PROCESS = 4


@dataclass(frozen=True)
class Evaluator:
    fitness: Fitness | Mapping[str, Fitness]
    catch: Errors

    def __call__(self, item: Json) -> float | None:
        """None for a failed evaluation."""
        fitness = self.fitness[item["problem"]] if isinstance(self.fitness, Mapping) else self.fitness
        try:
            answer = fitness(Network(item["network"]), item["seed"])
        except self.catch:
            return None
        value = math.nan if answer is None else float(answer.item() if hasattr(answer, "item") else answer)
        if value == math.inf:
            raise ValueError("The fitness is infinite. Give a finite number, or None if the evaluation failed.")
        return value if math.isfinite(value) else None


def ask_and_tell(
    connection: Connection, path: str, evaluator: Evaluator, processes: int, timeout: float | None
) -> Iterator[list[float | None]]:
    """Serves an experiment until it is done, and gives each batch's answers once they are told."""
    processes = cpu_count() if processes == -1 else processes
    least = 1 if processes == 1 else _PER_PROCESS * processes
    size, allowed = least, _FIRST_TIMEOUT
    with _on_processes(evaluator, processes) as evaluate:
        while True:
            query = {"max": min(size, _LARGEST_BATCH), "wait": 1, "timeout": timeout or allowed}
            batch = connection.request("POST", f"{path}/ask", query).json()
            if batch["done"]:
                return
            answers: list[float | None] = []
            began = time.monotonic()
            try:
                for answer in evaluate(batch["items"]):
                    answers.append(answer)
            finally:
                # What was worked out before an error or Ctrl-C is not lost.
                seconds = time.monotonic() - began
                if answers:
                    told = [{"id": item["id"], "fitness": answer} for item, answer in zip(batch["items"], answers)]
                    connection.request("POST", f"{path}/tell", json={"items": told})
            if answers:
                each = max(seconds / len(answers), 1e-9)
                size = max(least, min(int(_BATCH_SECONDS / each), 8 * size, _LARGEST_BATCH))
                allowed = min(max(_LEAST_TIMEOUT, 5 * each * size), _LONGEST_TIMEOUT)
            yield answers


@contextmanager
def _on_processes(evaluator: Evaluator, processes: int) -> Iterator[Callable[[list[Json]], Iterator[float | None]]]:
    if processes == 1:
        yield lambda items: map(evaluator, items)
        return
    # Unlike the standard library's pool, loky takes lambdas and a notebook's functions, and needs no main guard.
    pool = ProcessPoolExecutor(processes, initializer=_install, initargs=(evaluator,))
    try:
        yield lambda items: pool.map(_evaluate, items, chunksize=max(1, len(items) // (_PER_PROCESS * processes)))
    finally:
        pool.shutdown(kill_workers=True)


# In a worker process: the evaluator, which is sent once because a simulator may be large.
_installed: list[Evaluator] = []


def _install(evaluator: Evaluator) -> None:
    _installed.append(evaluator)
    threading.Thread(target=_end_with, args=(os.getppid(),), daemon=True).start()


def _end_with(parent: int) -> None:
    """A parent that is killed cannot end its workers."""
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(1)


def _evaluate(item: Json) -> float | None:
    return _installed[0](item)
