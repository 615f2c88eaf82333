"""Clients that poll a study while it keeps every worker thread busy."""

import http.client
import io
import itertools
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
import pandas as pd
from scaling.inputs import study
from scaling.timing import header, milliseconds, row
from service import Service, running

REPETITIONS = 10
LONGEST_SECONDS = 120
# How many clients, how many seconds each waits between two requests, and what it asks for.
LOADS = (1, 0.02, "state"), (200, 1.0, "state"), (200, 0.0, "state"), (8, 0.0, "statistics")


def polling() -> None:
    spec = study(REPETITIONS)
    with running(threads=2) as service:
        calm = fingerprints(service, service.finish(spec))
        # Warms up the requests, which is not to be timed.
        under_load(service, study(2), clients=8, pause=0, asking="state")
        header("Clients", "Pause, s", "Ask for", "Requests", "Failed", "Median, ms", "99%, ms", "Study, s")
        row(0, *[""] * 6, f"{service.seconds(spec):.1f}")
        for clients, pause, asking in LOADS:
            began = time.perf_counter()
            experiment, answers = under_load(service, spec, clients, pause, asking)
            seconds = time.perf_counter() - began
            failures = Counter(outcome for _, outcome in answers if outcome != "200")
            latencies = np.percentile([latency for latency, _ in answers], [50, 99])
            row(
                clients,
                f"{pause:g}",
                asking,
                f"{len(answers):,}",
                failures.total(),
                *map(milliseconds, latencies),
                f"{seconds:.1f}",
            )
            if failures:
                raise RuntimeError(f"requests failed: {dict(failures)}")
            if fingerprints(service, experiment) != calm:
                raise RuntimeError("the load changed the results")
    print(f"\nUnder each load, all {len(calm)} fingerprints were those of the calm study.")


def under_load(
    service: Service, spec: dict[str, Any], clients: int, pause: float, asking: str
) -> tuple[dict[str, Any], list[tuple[float, str]]]:
    experiment = service.call("/experiments", spec)
    path = f"/experiments/{experiment['id']}"
    run = f"/runs/{service.first_run(experiment)['id']}"
    paths = {
        "state": [path, path + "/runs", run, run + "/generations"],
        "statistics": [path + "/summary", path + "/curves"] * 2,
    }[asking]
    done = threading.Event()
    with ThreadPoolExecutor(clients) as pool:
        polls = [
            pool.submit(poll, service.port, paths[index % 4 :] + paths[: index % 4], pause, index / clients, done)
            for index in range(clients)
        ]
        try:
            experiment = service.call(f"{path}?wait={LONGEST_SECONDS}")
        finally:
            done.set()
    if experiment["state"] != "succeeded":
        raise RuntimeError(f"the study is {experiment['state']}")
    return experiment, [answer for each in polls for answer in each.result()]


def poll(port: int, paths: list[str], pause: float, phase: float, done: threading.Event) -> list[tuple[float, str]]:
    """Gives each request's seconds, with its status or its error."""
    answers = []
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=30)
    done.wait(phase * pause)
    for path in itertools.islice(itertools.cycle(paths), 20_000):
        began = time.perf_counter()
        try:
            connection.request("GET", "/api/v1" + path)
            response = connection.getresponse()
            response.read()
            outcome = str(response.status)
        except (OSError, http.client.HTTPException) as error:
            outcome = repr(error)
            connection.close()
        answers.append((time.perf_counter() - began, outcome))
        if done.wait(pause):
            break
    connection.close()
    return answers


def fingerprints(service: Service, experiment: dict[str, Any]) -> list[str]:
    return list(pd.read_csv(io.BytesIO(service.get(f"/experiments/{experiment['id']}/runs.csv")))["fingerprint"])
