"""Uploads beside pandas.read_csv, and everything else that grows with a table."""

import tempfile
from functools import partial

import pandas as pd

from scaling.inputs import counts, csv, mixed, numbers, quick_run
from scaling.timing import header, milliseconds, once, row, typical
from service import Service, running

UPLOADS = {
    "100,000 × 10 numbers": partial(numbers, 100_000, 10),
    "1,000,000 × 10 numbers": partial(numbers, 1_000_000, 10),
    "1,000,000 × 20 numbers": partial(numbers, 1_000_000, 20),
    "100,000 × 200 numbers": partial(numbers, 100_000, 200),
    "100,000 × 20 numbers of 17 digits": partial(numbers, 100_000, 20, None),
    "20,000 × 784 pixels": partial(counts, 20_000, 784),
    "50,000 × 15 mixed": partial(mixed, 50_000),
    "500,000 × 15 mixed": partial(mixed, 500_000),
}
SHAPES = (100_000, 10), (1_000_000, 10), (100_000, 200)
PREDICTED = 1, 10_000, 100_000
MOST_BYTES = 200_000_000


def uploads() -> None:
    header("Upload", "MB", "First, ms", "Later, ms", "`read_csv`, ms", "Ratio")
    with running(threads=2) as service:
        for name, make in UPLOADS.items():
            body = csv(make())
            with tempfile.NamedTemporaryFile() as file:
                file.write(body)
                file.flush()
                theirs = typical(lambda: pd.read_csv(file.name))
            first = once(lambda: service.call("/datasets", body))
            ours = typical(lambda: service.call("/datasets", body), seconds=1.5)
            row(name, round(len(body) / 1e6), *map(milliseconds, (first, ours, theirs)), f"{ours / theirs:.1f}")


def tables() -> None:
    with running(threads=2) as service:
        times = [measure(service, numbers(*shape)) for shape in SHAPES]
    header("Request, ms", *(f"{rows:,} × {columns}" for rows, columns in SHAPES))
    for name in times[0]:
        row(name, *(milliseconds(each[name]) if name in each else "" for each in times))


def measure(service: Service, table: pd.DataFrame) -> dict[str, float]:
    body = csv(table)
    dataset = service.call("/datasets", body)["id"]
    path = f"/datasets/{dataset}"
    times = {"first run of one epoch": once(lambda: service.finish(quick_run(dataset)))}
    run = service.first_run(service.finish(quick_run(dataset)))
    reads = {"read the data set": path, "first page of rows": path + "/rows",
             "last page of rows": f"{path}/rows?from={len(table) - 100}", "download the file": path + "/file",
             "a run's rows": f"/runs/{run['id']}/rows", "a run's examples": f"/runs/{run['id']}/examples"}
    times.update({name: typical(partial(service.get, each)) for name, each in reads.items()})

    predictions = f"/api/v1/models/{run['result']['modelId']}/predictions"
    for rows in PREDICTED:
        some = table.head(rows)
        sent = {"CSV": body if rows == len(table) else csv(some), "JSON": some.to_json(orient="records").encode()}
        for kind, content in sent.items():
            if len(content) <= MOST_BYTES:
                send = partial(service.send, f"{predictions}?format={kind.lower()}", content)
                times[f"predict {rows:,} as {kind}"] = typical(send)
    spare = service.call("/datasets", body)["id"]
    times["delete the data set"] = once(lambda: service.delete(f"/datasets/{spare}"))
    return times
