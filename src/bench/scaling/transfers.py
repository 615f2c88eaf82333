"""Uploads beside pandas.read_csv, and everything else that grows with a table."""

from functools import partial
from pathlib import Path

import pandas as pd
from scaling.inputs import counts, mixed, numbers, quick_run, saved
from scaling.timing import header, milliseconds, once, row, typical
from service import Service, running

UPLOADS = {
    "100,000 × 10 numbers": (numbers, 100_000, 10),
    "1,000,000 × 10 numbers": (numbers, 1_000_000, 10),
    "1,000,000 × 20 numbers": (numbers, 1_000_000, 20),
    "100,000 × 200 numbers": (numbers, 100_000, 200),
    "100,000 × 20 numbers of 17 digits": (numbers, 100_000, 20, 17),
    "20,000 × 784 pixels": (counts, 20_000, 784),
    "50,000 × 15 mixed": (mixed, 50_000),
    "500,000 × 15 mixed": (mixed, 500_000),
}
SHAPES = (100_000, 10), (1_000_000, 10), (100_000, 200)
PREDICTED = 1, 10_000, 100_000
MOST_BYTES = 200_000_000


def uploads() -> None:
    header("Upload", "MB", "First, ms", "Later, ms", "`read_csv`, ms", "Ratio")
    with running(threads=2) as service:
        for name, table in UPLOADS.items():
            path = saved(*table)
            body = path.read_bytes()
            theirs = typical(lambda: pd.read_csv(path))
            first = once(lambda: service.call("/datasets", body))
            ours = typical(lambda: service.call("/datasets", body), seconds=1.5)
            row(name, round(len(body) / 1e6), *map(milliseconds, (first, ours, theirs)), f"{ours / theirs:.1f}")


def tables() -> None:
    with running(threads=2) as service:
        # The first round only warms up.
        _, *times = [measure(service, saved(numbers, *shape)) for shape in (SHAPES[0], *SHAPES)]
    header("Request, ms", *(f"{rows:,} × {columns}" for rows, columns in SHAPES))
    for name in times[0]:
        row(name, *(milliseconds(each[name]) if name in each else "" for each in times))


def measure(service: Service, file: Path) -> dict[str, float]:
    body = file.read_bytes()
    lines = body.splitlines(keepends=True)
    dataset = service.call("/datasets", body)["id"]
    path = f"/datasets/{dataset}"
    times = {"first run of one epoch": once(lambda: service.finish(quick_run(dataset)))}
    run = service.first_run(service.finish(quick_run(dataset)))
    reads = {
        "read the data set": path,
        "first page of rows": path + "/rows",
        "last page of rows": f"{path}/rows?from={len(lines) - 101}",
        "download the file": path + "/file",
        "a run's rows": f"/runs/{run['id']}/rows",
        "a run's examples": f"/runs/{run['id']}/examples",
    }
    times.update({name: typical(partial(service.get, each)) for name, each in reads.items()})

    predictions = f"/api/v1/models/{run['result']['modelId']}/predictions"
    for rows in PREDICTED:
        sent = {
            "CSV": b"".join(lines[: rows + 1]),
            "JSON": pd.read_csv(file, nrows=rows).to_json(orient="records").encode(),
        }
        for kind, content in sent.items():
            if len(content) <= MOST_BYTES:
                send = partial(service.send, f"{predictions}?format={kind.lower()}", content)
                times[f"predict {rows:,} as {kind}"] = typical(send)
    spare = service.call("/datasets", body)["id"]
    times["delete the data set"] = once(lambda: service.delete(f"/datasets/{spare}"))
    return times
