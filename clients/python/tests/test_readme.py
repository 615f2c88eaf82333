import re
from pathlib import Path

import numpy as np

CLASSIFIER, CONTROLLER = re.findall(r"```python\n(.*?)```", (Path(__file__).parents[1] / "README.md").read_text(), re.S)


def test_the_classifier_beats_guessing_by_far(capsys):
    exec(CLASSIFIER, {})
    assert float(capsys.readouterr().out) > 0.8


def test_the_controller_reaches_the_flag(capsys, monkeypatch):
    monkeypatch.setattr(np, "bool8", np.bool_, raising=False)  # for Gymnasium 0.26 on NumPy 2
    exec(CONTROLLER, {})
    assert float(capsys.readouterr().out) > 90
