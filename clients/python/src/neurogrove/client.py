"""The way in: data sets, studies and models on one service."""

import uuid
import warnings
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, Self, TypeAlias

import pandas as pd

from . import tables
from .connection import Connection, Json, RunFailed, segment
from .evaluation import Errors, Fitness
from .model import Model
from .study import Study, download

Table: TypeAlias = pd.DataFrame | str | Path


class Client:
    """A Neurogrove service.

    `url` and `key` default to the environment's NEUROGROVE_URL and NEUROGROVE_KEY, and then to
    http://localhost:8080 and no key. Once the service has answered, a call waits up to `patience` seconds for it to
    come back from a restart. Specs and parameters have the API's own names.
    """

    def __init__(self, url: str | None = None, key: str | None = None, *, patience: float = 300) -> None:
        self._connection = Connection(url, key, patience)

    def __repr__(self) -> str:
        return f"Client({self._connection.url!r})"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._connection.close()

    def get(self, path: str, **params: Any) -> Json:
        """The JSON of any route under /api/v1, such as "/presets/neural-diversity"."""
        return self._connection.get(path, **params)

    def items(self, path: str, **params: Any) -> pd.DataFrame:
        """All pages of any list, such as "/datasets" or "/experiments"."""
        return tables.from_items(self._connection.items(path, **params))

    def upload(self, table: Table, name: str | None = None, **options: Any) -> Json:
        """Stores a DataFrame or a file, and gives the data set. Its `id` or its name goes into a problem."""
        params = tables.reading_options(table) | options | {"name": name}
        dataset: Json = self._connection.request(
            "POST", "/datasets", params, repeatable=False, content=tables.as_file(table)
        ).json()
        _warn(dataset)
        return dataset

    def dataset(self, name: str) -> pd.DataFrame:
        """A data set's rows as the service read them, by id or name."""
        rows = self._connection.items(f"/datasets/{segment(name)}/rows")
        return pd.DataFrame([row["cells"] for row in rows])

    def delete_dataset(self, name: str) -> None:
        self._connection.delete(f"/datasets/{segment(name)}")

    def submit(
        self,
        problems: Sequence[Mapping[str, Any]],
        arms: Sequence[Mapping[str, Any]],
        *,
        idempotency_key: str | None = None,
        **fields: Any,
    ) -> Study:
        """Queues a study. `fields` are the submission's others, such as `repetitions`, `seed` and `name`.

        A retry never queues it twice. With an `idempotency_key` of your own, neither does a second call.
        """
        content = tables.as_json({"problems": problems, "arms": arms} | fields)
        headers = {"Idempotency-Key": idempotency_key or str(uuid.uuid4())}
        answer = self._connection.request("POST", "/experiments", content=content, headers=headers)
        return Study(self._connection, answer.json())

    def evolve(
        self,
        fitness: Fitness,
        inputs: int,
        outputs: int,
        algorithm: str = "memetic",
        *,
        evaluations: int | None = None,
        seed: int | None = None,
        name: str | None = None,
        external: Mapping[str, Any] | None = None,
        processes: int = 1,
        catch: Errors = (),
        progress: bool = True,
        **settings: Any,
    ) -> Model:
        """Evolves a network for `fitness(network, seed)`, of which more is better. `Study.evaluate` says more of it.

        `settings` are the arm's, such as `populationSize`, and `external` holds further fields of the problem, such as
        `memory` and `solvedFitness`. The search ends with the generation that reaches `evaluations`.
        """
        arm: Json = {"algorithm": algorithm, **settings}
        if evaluations is not None:
            arm["stop"] = {"evaluations": evaluations} | arm.get("stop", {})
            arm = _long_enough(arm, evaluations) | arm
        problem = {"external": {"inputs": inputs, "outputs": outputs, **(external or {})}}
        study = self.submit([problem], [arm], seed=seed, name=name)
        try:
            return study.evaluate(fitness, processes=processes, catch=catch, progress=progress).model()
        except RunFailed:
            raise
        except BaseException as error:
            error.add_note(
                f"The search waits on the service as client.study({study.id!r}). Its evaluate(fitness) goes on, "
                "cancel().model() gives the best so far, and delete() removes it."
            )
            raise

    def evolve_controller(
        self,
        environment: str | Callable[[], Any],
        algorithm: str = "memetic",
        *,
        episodes: int = 1,
        max_steps: int = 10_000,
        external: Mapping[str, Any] | None = None,
        **options: Any,
    ) -> Model:
        """Evolves a controller for a Gymnasium environment, given by its id or by a function that makes it.

        A fitness is the mean return of `episodes`, each cut at `max_steps`. The search ends early where it reaches
        the environment's `reward_threshold`. `options` are those of `evolve`. The model's `act` plays.
        """
        from .environments import GymnasiumTask

        with closing(GymnasiumTask(environment, episodes, max_steps, dict(external or {}))) as task:
            fields = task.external
            options = {"name": task.name} | options
            return self.evolve(task, fields["inputs"], fields["outputs"], algorithm, external=fields, **options)

    def study(self, experiment_id: str) -> Study:
        return Study(self._connection, self.get(f"/experiments/{segment(experiment_id)}"))

    def model(self, model_id: str) -> Model:
        return download(self._connection, model_id)

    def export(self, model: Model | str, form: str, **params: Any) -> bytes:
        """A stored model's "model.onnx", "model.c", "formula" or "diagram.svg"."""
        return self._connection.request("GET", f"{_path(model)}/{form}", params).content

    def predict(self, model: Model | str, table: Table, **params: Any) -> pd.DataFrame:
        """The service's predictions, which also take `keep`, `threshold` and `interval`."""
        return tables.from_items(self._send_table(model, "predictions", table, params)["predictions"])

    def score(self, model: Model | str, table: Table) -> Json:
        """A stored model's measures on a labelled table."""
        return self._send_table(model, "evaluations", table, {})

    def _send_table(self, model: Model | str, route: str, table: Table, params: Json) -> Json:
        content = tables.as_file(table)
        answer: Json = self._connection.request("POST", f"{_path(model)}/{route}", params, content=content).json()
        _warn(answer)
        return answer


def _long_enough(arm: Json, evaluations: int) -> Json:
    """The setting under which an arm does not end by itself before so many evaluations."""
    generations = 2 * evaluations // arm.get("populationSize", 8) + 1
    if arm["algorithm"] == "memetic":
        # Without gradients, an effort of 1 is 5,000 generations.
        return {"effort": min(max(1, generations / 5000), 100)}
    return {"generations": min(generations, 100_000)}


def _path(model: Model | str) -> str:
    return f"/models/{segment(model if isinstance(model, str) else model.id)}"


def _warn(answer: Json) -> None:
    for warning in answer.get("warnings", []):
        warnings.warn(warning, stacklevel=3)
