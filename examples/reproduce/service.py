"""Runs the reproduction's experiments, and looks up their results."""

import hashlib
import json
from dataclasses import dataclass
from http import HTTPStatus
from pathlib import Path
from typing import Any

from neurogrove import Client, ServiceError

Json = dict[str, Any]


@dataclass(frozen=True)
class Results:
    """A finished experiment."""

    id: str
    summary: Json
    curves: Json

    @property
    def problems(self) -> list[str]:
        return list(dict.fromkeys(group["problem"] for group in self.summary["groups"]))

    @property
    def arms(self) -> list[str]:
        return list(dict.fromkeys(group["arm"] for group in self.summary["groups"]))

    @property
    def cpu_seconds(self) -> float:
        return float(sum(group["cpuSeconds"]["mean"] * group["runs"] for group in self.summary["groups"]))

    def group(self, problem: str, arm: str) -> Json:
        return find(self.summary["groups"], problem=problem, arm=arm)

    def mean(self, problem: str, arm: str, measure: str) -> float:
        return float(self.group(problem, arm)[measure]["mean"])

    def curve(self, problem: str, arm: str, axis: str = "byGeneration") -> Json:
        curve: Json = find(self.curves["groups"], problem=problem, arm=arm)[axis]
        return curve

    def comparison(self, problem: str, measure: str, arm_a: str, arm_b: str) -> Json:
        """Arm A must come before arm B in the experiment."""
        return find(self.summary["comparisons"], problem=problem, measure=measure, armA=arm_a, armB=arm_b)


def find(items: list[Json], **wanted: str) -> Json:
    return next(item for item in items if wanted.items() <= item.items())


@dataclass(frozen=True)
class Service:
    client: Client
    quick: bool

    def upload(self, name: str, file: Path) -> None:
        """Leaves a data set of that name as it is."""
        try:
            self.client.upload(file, name)
        except ServiceError as error:
            if error.status != HTTPStatus.CONFLICT:
                raise

    def preset(self, name: str) -> Json:
        return self.client.get(f"/presets/{name}")

    def diagram(self, model_id: str) -> str:
        return self.client.export(model_id, "diagram.svg").decode()

    def run(self, spec: Json) -> Results:
        if self.quick:
            spec = spec | {"repetitions": 2, "arms": [arm | {"generations": 2} for arm in spec["arms"]]}
        key = hashlib.sha256(json.dumps(spec, sort_keys=True).encode()).hexdigest()
        study = self.client.submit(**spec, idempotency_key=key).wait()
        if study.state != "succeeded":
            raise SystemExit(f"{study.name} is {study.state}. To run it again, delete it at {study.url}")
        return Results(study.id, study.get("/summary"), study.get("/curves"))
