"""An experiment on the service, and its results."""

import math
import time
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, Self

import pandas as pd
from tqdm.auto import tqdm

from . import tables
from .connection import Connection, Json, RunFailed, segment
from .evaluation import Errors, Evaluator, Fitness, ask_and_tell
from .model import Model

if TYPE_CHECKING:
    from matplotlib.figure import Figure


class Study:
    """Every call reads the service anew, and works while the runs go on."""

    def __init__(self, connection: Connection, experiment: Json) -> None:
        self._connection = connection
        self.id: str = experiment["id"]
        self.name: str = experiment["name"]
        self.spec: Json = experiment["spec"]
        self._path = f"/experiments/{self.id}"

    def __repr__(self) -> str:
        return f"<Study {self.name!r} at {self.url}>"

    @property
    def url(self) -> str:
        """Its page in the dashboard."""
        return f"{self._connection.url}/#{self._path}"

    @property
    def state(self) -> str:
        return str(self.get()["state"])

    def get(self, path: str = "", **params: Any) -> Json:
        """The JSON of the experiment, or of a route under it such as "/summary"."""
        return self._connection.get(self._path + path, **params)

    def wait(self, timeout: float | None = None, *, progress: bool = True, check: bool = True) -> Self:
        """Returns when every run has ended. With `check`, a failed run raises `RunFailed` with the reason."""
        deadline = time.monotonic() + (math.inf if timeout is None else timeout)
        with self._bar(progress) as bar:
            while True:
                left = deadline - time.monotonic()
                experiment = self.get(wait=math.ceil(max(0, min(left, 1 if progress else 30))))
                bar.update(experiment["progress"]["fraction"] - bar.n)
                if experiment["done"]:
                    break
                if time.monotonic() >= deadline:
                    raise TimeoutError(f"{self!r} goes on after {timeout} seconds.")
        if check and (failed := experiment["progress"]["failed"]):
            run = self.get("/runs", state="failed", pageSize=1)["items"][0]
            raise RunFailed(
                f"{failed} of {experiment['progress']['total']} runs of experiment {self.id} failed. "
                f"{run['arm']} on {run['problem']}: {run['failure']}"
            )
        return self

    def evaluate(
        self,
        fitness: Fitness | Mapping[str, Fitness],
        *,
        processes: int = 1,
        catch: Errors = (),
        timeout: float | None = None,
        progress: bool = True,
    ) -> Self:
        """Answers an external problem's runs until all have ended. Any number of machines may do so at once.

        `fitness(network, seed)` gives a number of which more is better, or None if it failed. With several problems,
        give a dict of them by name. An exception ends the call and leaves the runs waiting, unless `catch` names its
        type: then the evaluation has failed. `processes` of -1 is one for each core. `timeout` is the seconds after
        which another client may take over a batch; by default it follows the time that batches take.
        """
        if not any("external" in problem for problem in self.spec["problems"]):
            raise ValueError(f"{self!r} has no external problem.")
        answered, shown_at = 0, time.monotonic()
        with self._bar(progress) as bar:
            for answers in ask_and_tell(self._connection, self._path, Evaluator(fitness, catch), processes, timeout):
                answered += len(answers)
                if progress and time.monotonic() > shown_at + 0.5:
                    shown_at = time.monotonic()
                    bar.set_postfix_str(f"{answered:,} evaluations", refresh=False)
                    bar.update(self.get()["progress"]["fraction"] - bar.n)
            bar.set_postfix_str(f"{answered:,} evaluations", refresh=False)
            bar.update(1 - bar.n)
        return self.wait(progress=False)

    def runs(self) -> pd.DataFrame:
        """A row for each run."""
        return self._table("/runs.csv")

    def generations(self) -> pd.DataFrame:
        """A row for each generation of each run."""
        return self._table("/generations.csv")

    def summary(self) -> pd.DataFrame:
        """A row for each problem and arm, with columns such as `testError.mean` and `testError.low`."""
        return tables.from_items(self.get("/summary")["groups"])

    def comparisons(self, measure: str | None = None, baseline: str | None = None) -> pd.DataFrame:
        """A paired test for each problem, measure and pair of arms."""
        pairs = self.get("/summary", baseline=baseline)["comparisons"]
        return tables.from_items(pair for pair in pairs if measure in (None, pair["measure"]))

    def curves(self, by: str = "generation") -> pd.DataFrame:
        """Mean learning curves over `generation` or `evaluations`, with `low` and `high`, their 95% interval."""
        if by not in ("generation", "evaluations"):
            raise ValueError(f"by must be 'generation' or 'evaluations', not {by!r}.")
        points = [
            (group["problem"], group["arm"], measure, *point)
            for group in self.get("/curves")["groups"]
            for curve in [group[f"by{by.capitalize()}"] or {}]
            for measure, band in curve.items()
            if isinstance(band, dict)
            for point in zip(curve["x"], band["mean"], band["low"], band["high"], strict=True)
        ]
        frame = pd.DataFrame(points, columns=["problem", "arm", "measure", by, "mean", "low", "high"])
        return frame.astype({"mean": float, "low": float, "high": float})

    def plot(self, measures: str | Iterable[str] | None = None, by: str = "generation") -> "Figure":
        """The curves, with a row of panels for each problem and a column for each measure."""
        from .figures import learning_curves

        return learning_curves(self.curves(by), [measures] if isinstance(measures, str) else measures, by)

    def model(self, arm: str | None = None, problem: str | None = None) -> Model:
        """The model of an arm's best run. Test rows have no say in which that is."""
        groups = self.get("/summary")["groups"]
        chosen = [group for group in groups if arm in (None, group["arm"]) and problem in (None, group["problem"])]
        if len(chosen) != 1:
            choices = ", ".join(f"{group['arm']!r} on {group['problem']!r}" for group in groups)
            raise ValueError(f"Name one arm and problem of these: {choices}.")
        if chosen[0].get("bestRun"):
            return download(self._connection, chosen[0]["bestRun"]["modelId"])
        # A summary leaves out cancelled runs, which keep their best model so far.
        runs = self._connection.items(f"{self._path}/runs", arm=chosen[0]["arm"], problem=chosen[0]["problem"])
        models = [run["result"]["modelId"] for run in runs if run.get("result")]
        if len(models) != 1:
            raise RunFailed(f"No run of {chosen[0]['arm']} has succeeded. `runs()` has each one's state and modelId.")
        return download(self._connection, models[0])

    def cancel(self) -> Self:
        """Ends the unfinished runs, each with its best model so far."""
        self._connection.request("POST", f"{self._path}/cancel")
        return self

    def delete(self) -> None:
        """Removes the experiment with its runs and models."""
        self._connection.delete(self._path)

    def _table(self, path: str) -> pd.DataFrame:
        return tables.from_export(self._connection.request("GET", self._path + path).content)

    def _bar(self, shown: bool) -> Any:
        return tqdm(
            desc=self.name, total=1.0, disable=not shown, bar_format="{l_bar}{bar}| {elapsed}<{remaining}{postfix}"
        )


def download(connection: Connection, model_id: str) -> Model:
    path = f"/models/{segment(model_id)}"
    return Model(connection.get(path), diagram=connection.request("GET", f"{path}/diagram.svg").text)
