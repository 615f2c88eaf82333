"""Reading and changing what is stored. Each size has a service and a database of its own."""

import json
import time
from typing import Any

from scaling.inputs import numbers, quick_run, saved, study
from scaling.timing import compare, header, once, row, typical
from service import Service, running

# Small populations fill the database sooner, and store just as much.
POPULATION = 6
WARM_UPS = 100


def stored() -> None:
    usual, usual_queries = measure(repetitions=30, generations=100, listed=100)
    large, large_queries = measure(repetitions=300, generations=100_000, listed=1000)
    compare("Request", usual, large)
    header("Queries of a request", "Usual", "Large")
    for name in usual_queries:
        row(name, usual_queries[name], large_queries[name])


def measure(repetitions: int, generations: int, listed: int) -> tuple[dict[str, float], dict[str, int]]:
    times: dict[str, float] = {}
    with running(threads=2) as service:
        fill_lists(service, listed)
        spec = study(repetitions, populationSize=POPULATION)
        long_run = service.first_run(service.finish(quick_run("xor", epochs=generations, epochsPerGeneration=1)))
        experiment = service.finish(spec)
        path = f"/experiments/{experiment['id']}"
        pages = {**study_pages(service, experiment), **run_pages(long_run, generations),
                 "list 100 experiments": "/experiments", "list 100 data sets": "/datasets"}
        wholes = {"summary": path + "/summary", "curves": path + "/curves", "runs.csv": path + "/runs.csv",
                  "generations.csv": path + "/generations.csv"}
        # What a summary reads of generations is cached, so the first one of a study is the dearest.
        times["summary, the first time"] = once(lambda: service.get(path + "/summary"))
        for each in [*pages.values()] * WARM_UPS:
            service.get(each)
        for name, each in {**wholes, **pages}.items():
            times[name] = typical(lambda: service.get(each))
        times["all pages of runs"] = typical(lambda: last_page(service, path + "/runs?pageSize=100"))
        queries = {name: min(count_queries(service, each) for _ in range(3)) for name, each in pages.items()}
        times["delete a finished study"] = once(lambda: service.delete(path))
        times.update(changes(service, spec))
    return times, queries


def fill_lists(service: Service, count: int) -> None:
    table = saved(numbers, 30, 5).read_bytes()
    for _ in range(count):
        service.call("/experiments", quick_run(service.call("/datasets", table)["id"]))


def study_pages(service: Service, experiment: dict[str, Any]) -> dict[str, str]:
    path = f"/experiments/{experiment['id']}"
    run = service.first_run(experiment)
    model = f"/models/{run['result']['modelId']}"
    return {
        "read an experiment": path,
        "its events": path + "/events",
        "first page of runs": path + "/runs",
        "last page of runs": last_page(service, path + "/runs?pageSize=100"),
        "30 runs of the last problem and arm": path + "/runs?problem=glass&arm=codeenn+A3&pageSize=30",
        "100 runs of one arm": path + "/runs?arm=codeenn+A3",
        "failed runs, of which there are none": path + "/runs?state=failed",
        "read a run": f"/runs/{run['id']}",
        "read a model": model,
        "model.onnx": model + "/model.onnx",
        "diagram.svg": model + "/diagram.svg",
        "list presets": "/presets",
        "read a preset": "/presets/neural-diversity",
    }


def run_pages(run: dict[str, Any], generations: int) -> dict[str, str]:
    path = f"/runs/{run['id']}/generations"
    return {
        "first page of generations": path,
        "last page of generations": f"{path}?after={generations - 100}",
        "100 generations spread over the run": f"{path}?every={generations // 100}",
    }


def changes(service: Service, spec: dict[str, Any]) -> dict[str, float]:
    """Each is done to a study that has just begun, while the workers are at it. The middle of three tries counts."""
    tries: dict[str, list[float]] = {}

    def timed(name: str, path: str, body: bytes = b"", method: str = "POST") -> bytes:
        began = time.perf_counter()
        answer = service.send("/api/v1" + path, body, method)
        tries.setdefault(name, []).append(time.perf_counter() - began)
        return answer

    body = json.dumps(spec).encode()
    for _ in range(3):
        timed("validate a study", "/experiments?validateOnly=true", body)
        path = "/experiments/" + json.loads(timed("submit a study", "/experiments", body))["id"]
        waiting = service.call(path + "/runs?problem=glass&pageSize=1")["items"][0]
        timed("cancel a waiting run", f"/runs/{waiting['id']}/cancel")
        timed("cancel a running study", path + "/cancel")
        timed("delete a running study", "/experiments/" + service.call("/experiments", body)["id"], method="DELETE")
    return {name: sorted(times)[1] for name, times in tries.items()}


def last_page(service: Service, first: str) -> str:
    path = first
    for _ in range(1000):
        token = service.call(path).get("nextPageToken")
        if token is None:
            return path
        path = f"{first}&pageToken={token}"
    raise RuntimeError("the pages do not end")


def count_queries(service: Service, path: str) -> int:
    """A request that only reads has no transaction, and so takes a connection from the pool for each query."""
    before = service.metric("hikaricp.connections.usage", "COUNT")
    service.get(path)
    return round(service.metric("hikaricp.connections.usage", "COUNT") - before)
