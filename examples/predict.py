"""Predicts from a model's JSON with nothing but the standard library, as docs/models.md describes.

    python3 predict.py model.json rows.json

The second file is a list of rows, such as [{"mass": 3750, "island": "Dream"}], with null for a missing cell.
"""

import json
import math
import re
import statistics
import sys
import unicodedata
from collections.abc import Callable
from decimal import Decimal
from pathlib import Path
from typing import Any

Json = dict[str, Any]


def logistic(u: float) -> float:
    return 1 / (1 + math.exp(min(-u, 700)))  # math.exp raises an error where it would overflow


def gaussian(z: float, c: float) -> float:
    return math.exp(-z * z / c)


def combine(function: str, w: list[float], x: list[float]) -> float:
    p = [weight * value for weight, value in zip(w, x)]
    functions: dict[str, Callable[[], float]] = {
        "innerProduct": lambda: sum(p),
        "euclideanDistance": lambda: math.dist(w, x),
        "product": lambda: math.prod(p),
        "subtractive": lambda: sum(p[0] - other for other in p[1:]),
        "standardDeviation": lambda: statistics.pstdev(p),
        "minimum": lambda: min(p),
        "maximum": lambda: max(p),
    }
    return functions[function]() if p else 0.0


def activate(function: str, a: float, bias: float, c: float) -> float:
    z = a + bias
    functions: dict[str, Callable[[], float]] = {
        "identity": lambda: a,
        "identityPlusBias": lambda: z,
        "bsb": lambda: a * bias,
        "elliott": lambda: z / (1 + abs(z)),
        "tanh": lambda: math.tanh(c * z),
        "tanhXdiv2": lambda: math.tanh(a / 2 + bias),
        "logistic": lambda: logistic(z),
        "sigmoid": lambda: logistic(c * z),
        "gaussian": lambda: gaussian(z, c),
        "thresholdedGaussian": lambda: 1.0 if gaussian(z, c) >= 0.5 else gaussian(z, c),
        "sine": lambda: math.sin(c * z),
        "rectifier": lambda: max(0.0, c * z),
    }
    return functions[function]()


def clean(cell: object) -> str:
    visible = re.sub("[\u200b\u200e\u200f\ufeff\u00ad]", "", str(cell))
    return unicodedata.normalize("NFC", " ".join(visible.split()))


def fold(text: str) -> str | Decimal:
    if re.fullmatch(r"[-+]?[0-9]+(\.[0-9]+)?", text):
        return Decimal(text)
    folded = unicodedata.normalize("NFKC", text).lower().replace("_", " ")
    return folded[:-1] if folded.endswith(".") and folded[-2:-1].isalpha() else folded


def numbers(markers: list[str]) -> list[float]:
    pointed = (marker.replace(",", ".") for marker in markers)
    return [float(marker) for marker in pointed if re.fullmatch(r"[-+]?\d*\.?\d+([eE][-+]?\d+)?", marker)]


def code(coding: Json, row: Json, missing: list[float]) -> list[float]:
    cell = row[f"{coding['column']}_lag{coding['lag']}" if "lag" in coding else coding["column"]]
    if coding["type"] == "number":
        absent = cell is None or math.isnan(cell) or cell in missing
        scaled = ((coding["fill"] if absent else cell) - coding["center"]) * coding["factor"]
        return [max(-1000.0, min(scaled, 1000.0))]
    categories = coding["categories"]
    text = "" if cell is None else clean(cell)
    match = text if text in categories else next((c for c in categories if fold(c) == fold(text)), None)
    hits = [float(category == match) for category in categories]
    return [hits[1] - hits[0]] if coding["type"] == "binary" else hits


def decode(target: Json, outputs: list[float], logits: bool) -> Json:
    if target["type"] == "number":
        return {"value": target["mean"] + target["deviation"] * outputs[0]}
    scores = outputs if len(outputs) > 1 else [0.0 if logits else 1 - outputs[0], outputs[0]]
    winner = scores.index(max(scores))
    if logits:
        odds = [math.exp(score - scores[winner]) for score in scores]
        scores = [share / sum(odds) for share in odds]
    return {"value": target["labels"][winner], "scores": dict(zip(target["labels"], scores))}


def predict(model: Json, row: Json) -> Json:
    """Each target's value and scores, by its column."""
    if model["formatVersion"] != 1:
        raise ValueError(f"this script reads format 1, not {model['formatVersion']}")
    network, preprocessing = model["network"], model["preprocessing"]
    missing = numbers(preprocessing["source"]["missing"])
    nodes = [value for coding in preprocessing["inputs"] for value in code(coding, row, missing)]
    for neuron in network["neurons"]:
        a = combine(neuron["weightFunction"], neuron["weights"], [nodes[source] for source in neuron["sources"]])
        nodes.append(activate(neuron["nodeFunction"], a, neuron["bias"], neuron["shape"]))
    outputs = iter(nodes[-network["outputs"]:])
    logits = network["logits"]
    return {target["column"]: decode(target, [next(outputs) for _ in range(target.get("outputs", 1))], logits)
            for target in preprocessing["targets"]}


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    loaded, rows = (json.loads(Path(name).read_bytes()) for name in sys.argv[1:])
    print(json.dumps([predict(loaded, row) for row in rows]))
