"""Runs a study of src/bench/accuracy, and scikit-learn's MLP on the same splits if it asks, and prints the means.

Usage: src/bench/run accuracy STUDY FOLDER_OF_DATA_FILES
"""

import io
import subprocess
import sys
import tempfile
import time
import warnings
from pathlib import Path

import numpy as np
import pandas as pd
from service import JAVA
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier, MLPRegressor
from threadpoolctl import threadpool_limits

SOURCES = ["src/bench/java/dev/neurogrove/bench/accuracy/Accuracy.java",
           "src/test/java/dev/neurogrove/datasets/MemoryCatalog.java"]


def run_study(study: str, data: str, splits: str) -> pd.DataFrame:
    classpath = "target/bench/classes:target/classes:" + Path("target/bench/classpath").read_text()
    subprocess.run([JAVA + "c", "-proc:none", "-d", "target/bench/classes", "-cp", classpath, *SOURCES], check=True)
    output = subprocess.check_output(
        [JAVA, "-Xmx1g", "--add-modules=jdk.incubator.vector", "--enable-native-access=ALL-UNNAMED", "-cp", classpath,
         "dev.neurogrove.bench.accuracy.Accuracy", f"src/bench/accuracy/{study}.json", data, splits], text=True)
    return pd.read_csv(io.StringIO(output))


def run_scikit_learn(split: Path) -> dict[str, object]:
    """With default settings, on the training and validation rows together."""
    rows = np.loadtxt(split, delimiter=",")
    test, classes, y, x = rows[:, 0] == 1, rows[0, 1] == 1, rows[:, 2], rows[:, 3:]
    seed = int(split.suffix[1:])
    began = time.process_time()
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning), threadpool_limits(1):
        model = (MLPClassifier if classes else MLPRegressor)(random_state=seed).fit(x[~test], y[~test])
    guess = model.predict(x[test])
    error = np.mean(guess != y[test]) if classes else np.sqrt(np.mean((guess - y[test]) ** 2)) / y[test].std()
    return {"problem": split.stem, "arm": "scikit-learn", "seed": seed, "error": error,
            "connections": sum(layer.size for layer in model.coefs_), "cpuSeconds": time.process_time() - began}


def report(runs: pd.DataFrame) -> None:
    groups = runs.groupby(["problem", "arm"], sort=False)
    means = groups[["error", "estimatedError", "connections", "cpuSeconds"]].mean()
    means.insert(1, "standardError", groups["error"].sem())
    print(means.sort_index(level=0, sort_remaining=False).round(4).to_string())
    print("\nAs a multiple of the first arm: geometric means over problems and seeds, and the largest for one problem")
    for measure in ("loss", "connections"):
        logs = np.log(runs.pivot(index=["problem", "seed"], columns="arm", values=measure).replace(0, 1))
        ratios = logs.sub(logs[runs["arm"][0]], axis=0)
        by_problem = ratios.groupby("problem").mean().dropna(axis=1)
        print(pd.DataFrame({measure: np.exp(by_problem.mean()), "largest": np.exp(by_problem.max()),
                            "on": by_problem.idxmax()}).round(3).to_string())


def main() -> None:
    with tempfile.TemporaryDirectory() as splits:
        runs = run_study(sys.argv[1], sys.argv[2], splits)
        peers = pd.DataFrame([run_scikit_learn(split) for split in sorted(Path(splits).iterdir())])
        report(pd.concat([runs, peers], ignore_index=True))


if __name__ == "__main__":
    main()
