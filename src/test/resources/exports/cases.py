"""A model with some rows, the service's answers for them, and a comparison of other answers with those."""

import json
from datetime import UTC, datetime

import numpy as np
import onnx


class Case:
    def __init__(self, client, model_id, rows):
        self.client, self.id, self.rows = client, model_id, rows
        self.tensor_file = self.get("/model.onnx", inputs="tensor").content
        graph = onnx.load_from_string(self.tensor_file)
        metadata = {entry.key: entry.value for entry in graph.metadata_props}
        self.inputs, self.targets = (
            json.loads(metadata["inputs"]),
            json.loads(metadata["outputs"]),
        )
        states = [
            tensor.type.tensor_type.shape.dim[1].dim_value
            for tensor in graph.graph.input[1:]
        ]
        self.memory = states[0] if states else 0
        self.document = self.get("").json()
        assert [column["name"] for column in self.inputs] == self.document["inputsUsed"]
        self.cells = np.array(
            [
                [raw(column, row[column["name"]]) for column in self.inputs]
                for row in rows
            ]
        )
        answer = (
            client.post(f"/models/{model_id}/predictions", json={"rows": rows})
            .raise_for_status()
            .json()
        )
        self.values = [
            self.by_target(prediction["value"]) for prediction in answer["predictions"]
        ]
        self.outputs = np.array(
            [self.flat(prediction) for prediction in answer["predictions"]], dtype=float
        )

    def get(self, path, **query):
        return self.client.get(
            f"/models/{self.id}{path}", params=query
        ).raise_for_status()

    def by_target(self, answer):
        return (
            [answer[target["name"]] for target in self.targets]
            if len(self.targets) > 1
            else [answer]
        )

    def flat(self, prediction):
        if "labels" not in self.targets[0]:
            return self.by_target(prediction["value"])
        scores = self.by_target(prediction["scores"])
        return [
            own[label]
            for target, own in zip(self.targets, scores, strict=True)
            for label in target["labels"]
        ]

    def winners(self, outputs):
        """By row and target, as the documentation says to read them from scores."""
        ends = np.cumsum([len(target["labels"]) for target in self.targets])
        parts = zip(self.targets, np.split(outputs, ends[:-1], axis=1), strict=True)
        return np.stack(
            [np.array(target["labels"])[part.argmax(1)] for target, part in parts],
            axis=1,
        )

    def compare(self, outputs, labels=None):
        """The rows with another label, and the largest difference: relative above 1, or above a number's usual size."""
        outputs = np.asarray(outputs, dtype=float).reshape(self.outputs.shape)
        classes = "labels" in self.targets[0]
        usual = 1 if classes else np.nanmean(abs(self.outputs), axis=0) + 1e-30
        gaps = abs(outputs - self.outputs) / np.fmax(usual, abs(self.outputs))
        gaps[np.isnan(outputs) & np.isnan(self.outputs)] = 0
        if classes and labels is None:
            labels = self.winners(outputs)
        other = (
            (np.asarray(labels) != np.array(self.values)).any(axis=1).sum()
            if classes
            else 0
        )
        return {
            "id": self.id,
            "rows": len(outputs),
            "labels": int(other),
            "gap": np.nan_to_num(gaps, nan=1e9).max(),
        }


def seconds(date):
    return (
        np.nan
        if date is None
        else datetime.fromisoformat(date).replace(tzinfo=UTC).timestamp()
    )


def raw(column, cell):
    if column["type"] == "category":
        return (
            column["categories"].index(cell) if cell in column["categories"] else np.nan
        )
    return (
        seconds(cell) / 3600
        if column["type"] == "date"
        else np.nan
        if cell is None
        else cell
    )
