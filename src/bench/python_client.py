"""Times the Python package against a local service, on usual inputs and on ten times larger ones.

    PYTHONPATH=clients/python/src python src/bench/python_client.py

It starts target/neurogrove.jar, and needs scikit-learn.
"""

import warnings
from functools import partial

from scaling.inputs import mixed, study
from scaling.timing import Work, header, rows_in_turns
from service import running

from neurogrove import Client, NeurogroveRegressor

ROWS = 10_000, 100_000
REPETITIONS = 3, 30


def on_table(client: Client, url: str, rows: int) -> dict[str, Work]:
    table = mixed(rows)
    target = table.select_dtypes(float).columns[0]
    table = table.dropna(subset=target)
    problem = {"dataset": client.upload(table)["id"], "targets": [target]}
    done = client.submit([problem], [{"algorithm": "mlp", "epochs": 1}], seed=1).wait(progress=False)
    model = client.model(done.runs()["modelId"][0])
    estimator = NeurogroveRegressor(url=url, algorithm="mlp", settings={"epochs": 1}, random_state=1)
    return {
        "`upload`": partial(client.upload, table),
        "`Client.predict`": partial(client.predict, model, table),
        "`Model.predict`, with no service": partial(model.predict, table),
        "`Model.predict` of one row": partial(model.predict, table[:1]),
        "An estimator's `fit`, of one epoch": partial(estimator.fit, table[model.columns], table[target]),
    }


def on_study(client: Client, repetitions: int) -> dict[str, Work]:
    spec = study(repetitions, populationSize=6)
    done = client.submit(spec["problems"], spec["arms"], repetitions=repetitions, seed=1).wait(progress=False)
    return {f"`{read.__name__}`": read for read in (done.runs, done.generations, done.summary)}


def main() -> None:
    warnings.simplefilter("ignore")
    with running(threads=2) as service, Client(url := f"http://127.0.0.1:{service.port}") as client:
        header("Call, ms", *(f"{rows:,} rows" for rows in ROWS))
        rows_in_turns([on_table(client, url, rows) for rows in ROWS])
        header("Call, ms", *(f"{30 * repetitions:,} runs" for repetitions in REPETITIONS))
        rows_in_turns([on_study(client, repetitions) for repetitions in REPETITIONS])


if __name__ == "__main__":
    main()
