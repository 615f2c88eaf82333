"""The few calls that the reproduction makes, and look-ups in their answers."""

import hashlib
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import requests

Json = dict[str, Any]


@dataclass(frozen=True)
class Study:
    """A finished experiment."""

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


class Service:
    def __init__(self, url: str, key: str | None, quick: bool) -> None:
        self.api = url.rstrip("/") + "/api/v1"
        self.quick = quick
        self.session = requests.Session()
        if key:
            self.session.headers["Authorization"] = f"Bearer {key}"

    def upload(self, name: str, file: Path) -> None:
        """Leaves a data set of that name as it is."""
        if self.session.get(f"{self.api}/datasets/{name}", timeout=60).status_code == 404:
            self.call("POST", "/datasets", params={"name": name}, data=file.read_bytes())

    def preset(self, name: str) -> Json:
        return self.call("GET", f"/presets/{name}")

    def run(self, spec: Json) -> Study:
        if self.quick:
            spec = spec | {"repetitions": 2, "arms": [arm | {"generations": 2} for arm in spec["arms"]]}
        body = json.dumps(spec, sort_keys=True).encode()
        experiment = self.call(
            "POST", "/experiments", data=body, headers={"Idempotency-Key": hashlib.sha256(body).hexdigest()}
        )
        path = f"/experiments/{experiment['id']}"
        while not experiment["done"]:
            experiment = self.call("GET", path, params={"wait": 30})
            print(f"{spec['name']}: {experiment['progress']['fraction']:.0%}", flush=True)
        if experiment["state"] != "succeeded":
            raise SystemExit(f"{spec['name']} is {experiment['state']}. To run it again, DELETE {self.api}{path}")
        return Study(self.call("GET", f"{path}/summary"), self.call("GET", f"{path}/curves"))

    def call(self, method: str, path: str, **options: Any) -> Json:
        response = self.session.request(method, self.api + path, timeout=300, **options)
        if not response.ok:
            raise SystemExit(f"{method} {path} answered {response.status_code}: {response.text}")
        answer: Json = response.json()
        return answer
