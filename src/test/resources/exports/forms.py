"""Downloads models in some forms, runs each as a user would, and prints how far it is from the service.

    python3 forms.py URL JOBS.json FORM...

The jobs are a list of {"id", "rows"}. For a network with memory the rows are one episode.
"""

import json
import re
import sys
import tempfile
from pathlib import Path

import c_programs
import httpx
import numpy as np
import onnx
from cases import Case


def in_turn(case, run, feed):
    """The outputs but the last, which with memory is the state that goes into the next row."""
    if not case.memory:
        return run(feed)
    state, steps = np.zeros((1, case.memory), np.float32), []
    for row in range(len(case.rows)):
        *outputs, state = run(
            {name: cells[row : row + 1] for name, cells in feed.items()}
            | {"state": state}
        )
        steps.append(outputs)
    return [np.concatenate(column) for column in zip(*steps, strict=True)]


def session(file):
    import onnxruntime

    onnx.checker.check_model(file, full_check=True)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(file, options)


def tensor_through(case, run):
    return case.compare(
        in_turn(case, run, {"inputs": case.cells.astype(np.float32)})[0]
    )


def tensor(case):
    runtime = session(case.tensor_file)
    return tensor_through(case, lambda feed: runtime.run(None, feed))


def reference(case):
    from onnx.reference import ReferenceEvaluator

    evaluator = ReferenceEvaluator(case.tensor_file)
    return tensor_through(case, lambda feed: evaluator.run(None, feed))


def opencv(case):
    import cv2

    net = cv2.dnn.readNetFromONNX(np.frombuffer(case.tensor_file, np.uint8))

    def run(feed):
        for name, cells in feed.items():
            net.setInput(cells, name)
        return [
            output.copy()
            for output in net.forward(["outputs", "next_state"][: len(feed)])
        ]

    if not case.inputs:  # OpenCV has no matrix without columns
        return tensor(case)
    report = tensor_through(case, run)
    if not case.memory:  # it lays a single row out in another way
        feed = {"inputs": case.cells.astype(np.float32)}
        np.testing.assert_allclose(
            run({"inputs": feed["inputs"][:1]})[0],
            run(feed)[0][:1],
            rtol=1e-4,
            atol=1e-5,
        )
    return report


def columns(case):
    runtime = session(case.get("/model.onnx").content)
    feed = {}
    for column in runtime.get_inputs()[: -1 if case.memory else None]:
        cells = [row[column.name] for row in case.rows]
        if column.type == "tensor(string)":
            feed[column.name] = np.array([cell or "" for cell in cells])
        else:
            feed[column.name] = np.array(cells, float)
    outputs = in_turn(case, lambda rows: runtime.run(None, rows), feed)
    if "labels" in case.targets[0]:
        return case.compare(np.hstack(outputs[1::2]), np.stack(outputs[::2], axis=1))
    return case.compare(np.stack(outputs, axis=1))


def formula(case):
    source, module = case.get("/formula", format="python").text, {}
    assert re.findall(r"^\s*(?:import|from) (\w+)", source, re.MULTILINE) == ["math"]
    exec(source, module)  # noqa: S102
    outputs = [module["outputs"](row) for row in case.rows]
    module.get("reset", list)()
    values = [case.by_target(module["predict"](row)) for row in case.rows]
    return (
        case.compare(outputs, values)
        if "labels" in case.targets[0]
        else case.compare(values)
    )


def recipe(case):
    from neurogrove import Model

    model = Model(case.document)
    values = np.reshape(model.predict(case.rows), (len(case.rows), -1))
    if "labels" in case.targets[0]:
        return case.compare(
            np.hstack([model.scores(case.rows, target) for target in model.targets]),
            values,
        )
    return case.compare(values)


def c(cases, folder):
    exports = [
        c_programs.Export(case, index, "float") for index, case in enumerate(cases)
    ]
    return [
        case.compare(outputs)
        for case, outputs in zip(
            cases, c_programs.on_host(exports, folder), strict=True
        )
    ]


def fixed(cases, folder, on_chip=False):
    exports, refusals = c_programs.fixed_exports(cases)
    if not exports:
        return refusals
    on_host = c_programs.on_host(exports, folder)
    reports = [
        export.case.compare(export.real(integers)) | {"stated": export.stated()}
        for export, integers in zip(exports, on_host, strict=True)
    ]
    for at, (there, flash, stack) in enumerate(
        c_programs.on_chip(exports, folder) if on_chip else []
    ):
        reports[at] |= {
            "flash": flash,
            "stack": stack,
            "sameIntegers": bool(np.array_equal(there, on_host[at])),
        }
    return reports + refusals


ONE_BY_ONE = {
    form.__name__: form
    for form in (tensor, reference, opencv, columns, formula, recipe)
}
TOGETHER = {
    "c": c,
    "fixed": fixed,
    "chip": lambda cases, folder: fixed(cases, folder, on_chip=True),
}


def check(cases, form):
    """A report for each case."""
    with tempfile.TemporaryDirectory() as folder, np.errstate(all="ignore"):
        return (
            TOGETHER[form](cases, Path(folder))
            if form in TOGETHER
            else [ONE_BY_ONE[form](case) for case in cases]
        )


if __name__ == "__main__":
    url, jobs, *forms = sys.argv[1:]
    with httpx.Client(base_url=url, timeout=120) as client:
        loaded = [
            Case(client, job["id"], job["rows"])
            for job in json.loads(Path(jobs).read_bytes())
        ]
        print(json.dumps({form: check(loaded, form) for form in forms}))
