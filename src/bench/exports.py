"""What the exports cost in accuracy, memory and time, on a running service.

    python3 src/bench/exports.py fixed TABLE.csv ...    # default memetic on each table, whose target is its last column
    python3 src/bench/exports.py labels                 # 308 models of every algorithm, in every form
    python3 src/bench/exports.py speed                  # C against ONNX Runtime, one row at a time

It needs gcc, arm-none-eabi-gcc and qemu-system-arm, and the packages onnx, onnxruntime and clients/python.
"""

import argparse
import sys
import tempfile
import timeit
from pathlib import Path
from typing import Any

import httpx
import numpy as np

sys.path.insert(0, str(Path(__file__).parents[1] / "test/resources/exports"))
import c_programs
import forms
from cases import Case

Json = dict[str, Any]
CHIP_ROWS = 50
CALLS = 2_000_000
TIMING = """
#include <stdio.h>
#include <time.h>
void M0_predict(const float *inputs, float *outputs);
int main(void) {
    static const float rows[][%d] = {%s};
    float outputs[%d], sum = 0;
    const clock_t start = clock();
    for (long call = 0; call < %d; call++) {
        M0_predict(rows[call %% %d], outputs);
        sum += outputs[0];
    }
    printf("%%g %%g", (double) (clock() - start) / CLOCKS_PER_SEC, sum);
}
"""


def runs(client: httpx.Client, name: str, **spec: Any) -> list[Json]:
    """A study is run once: asking again under its name finds it."""
    body = {"name": name, "seed": 1, **spec}
    path = (
        "/experiments/"
        + client.post(
            "/experiments", json=body, headers={"Idempotency-Key": name}
        ).json()["id"]
    )
    while not client.get(path, params={"wait": 60}).json()["done"]:
        pass
    items: list[Json] = client.get(f"{path}/runs", params={"pageSize": 1000}).json()[
        "items"
    ]
    return items


def rows_of(client: httpx.Client, run: Json, *parts: str) -> list[Json]:
    pages = (
        client.get(
            f"/runs/{run['id']}/examples", params={"part": part, "limit": 1000}
        ).json()
        for part in parts
    )
    return [example["inputs"] for page in pages for example in page["items"]]


def fixed(client: httpx.Client, tables: list[Path]) -> None:
    for table in tables:
        if client.get(f"/datasets/{table.stem}").is_error:
            client.post(
                "/datasets", params={"name": table.stem}, content=table.read_bytes()
            ).raise_for_status()
        [run] = runs(
            client,
            table.stem,
            problems=[{"dataset": table.stem}],
            arms=[{"algorithm": "memetic"}],
        )
        rows = rows_of(client, run, "test")[:CHIP_ROWS]
        small = [
            entry for entry in run["result"]["front"] if entry["connections"] <= 100
        ][-1]
        for entry in run["result"], small:
            [report] = forms.check([Case(client, entry["modelId"], rows)], "chip")
            facts = report.get("refused") or (
                f"flash {report['flash']}, RAM {report['stack']}, same on the chip: {report['sameIntegers']}, "
                + " ".join(report["stated"]["error"].replace("*", "").split())
            )
            print(
                f"{table.stem}: {entry['connections']} connections, {entry['bytes']} bytes, {facts}",
                flush=True,
            )


def labels(client: httpx.Client) -> None:
    problems = [{"dataset": "iris"}, {"dataset": "glass"}]
    diverse = [
        {"algorithm": name, "grid": {"architecture": ["A1", "A2", "A3"]}}
        for name in ("sedeenn", "codeenn")
    ]
    others = [
        {"algorithm": name, "stop": {"evaluations": 2000}} for name in ("cmaes", "neat")
    ]
    others += [
        {"algorithm": "mlp"},
        {"algorithm": "netgen", "populationSize": 6, "generations": 2},
    ]
    others += [{"algorithm": "memetic", "effort": 0.05}]
    made = runs(
        client, "labels", problems=problems, arms=diverse + others, repetitions=14
    )
    cases = [
        Case(
            client,
            run["result"]["modelId"],
            rows_of(client, run, "train", "validation", "test"),
        )
        for run in made
    ]
    for form in "columns", "recipe", "tensor", "formula", "c":
        reports = forms.check(cases, form)
        other, total = (
            sum(report[field] for report in reports) for field in ("labels", "rows")
        )
        print(
            f"{form}: {other} other labels in {total} rows of {len(cases)} models",
            flush=True,
        )


def speed(client: httpx.Client) -> None:
    arm = {
        "algorithm": "mlp",
        "hiddenLayers": [7],
        "activation": "tanh",
        "crossEntropy": True,
    }
    [run] = runs(client, "speed", problems=[{"dataset": "glass"}], arms=[arm])
    case = Case(client, run["result"]["modelId"], rows_of(client, run, "test"))
    export = c_programs.Export(case, 0, "float")
    rows = ", ".join("{" + ", ".join(row) + "}" for row in export.rows)
    with tempfile.TemporaryDirectory() as folder:
        model, main, program = (
            Path(folder, name) for name in ("model.c", "main.c", "program")
        )
        model.write_text(export.source)
        main.write_text(
            TIMING
            % (len(case.inputs), rows, case.outputs.shape[1], CALLS, len(export.rows))
        )
        c_programs.run("gcc", "-std=c99", "-O2", model, main, "-o", program, "-lm")
        in_c = min(float(c_programs.run(program).split()[0]) for _ in range(3)) / CALLS
    print(
        f"{run['result']['connections']} connections: C takes {in_c * 1e9:.0f} ns a row"
    )
    columns = {name: np.array([cell], float) for name, cell in case.rows[0].items()}
    tensor = {"inputs": case.cells[:1].astype(np.float32)}
    for form, file, feed in (
        ("columns", case.get("/model.onnx").content, columns),
        ("tensor", case.tensor_file, tensor),
    ):
        timer = timeit.Timer(
            "run(None, feed)", globals={"run": forms.session(file).run, "feed": feed}
        )
        seconds = min(timer.repeat(20, 500)) / 500
        print(
            f"ONNX Runtime from {form} takes {seconds * 1e6:.1f} µs, {seconds / in_c:.0f} times as long"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("what", choices=["fixed", "labels", "speed"])
    parser.add_argument("tables", nargs="*", type=Path)
    parser.add_argument("--url", default="http://localhost:8080")
    arguments = parser.parse_args()
    with httpx.Client(base_url=f"{arguments.url}/api/v1", timeout=300) as service:
        {
            "fixed": lambda own: fixed(own, arguments.tables),
            "labels": labels,
            "speed": speed,
        }[arguments.what](service)
