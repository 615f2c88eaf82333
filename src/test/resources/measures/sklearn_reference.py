"""Writes the values that TableScoresTest expects: python sklearn_reference.py > sklearn.json"""

import json
from typing import Any

import numpy as np
import sklearn
from scipy.special import softmax
from sklearn import metrics
from sklearn.dummy import DummyClassifier, DummyRegressor

rng = np.random.default_rng(18)


def class_measures(actual: np.ndarray, probabilities: np.ndarray, weights: np.ndarray, rarer: int) -> dict[str, Any]:
    labels = list(range(probabilities.shape[1]))
    predicted = probabilities.argmax(axis=1)
    weighed = {"sample_weight": weights}
    # scikit-learn refuses the areas of a label that no row has, so their mean is taken here.
    ranked = [rarer] if len(labels) == 2 else np.unique(actual)
    f1_form = {"pos_label": rarer} if len(labels) == 2 else {"average": "macro"}
    areas = {"auc": metrics.roc_auc_score, "averagePrecision": metrics.average_precision_score}
    return {
        "error": metrics.zero_one_loss(actual, predicted, **weighed),
        "accuracy": metrics.accuracy_score(actual, predicted, **weighed),
        "kappa": metrics.cohen_kappa_score(actual, predicted, **weighed),
        "balancedAccuracy": metrics.balanced_accuracy_score(actual, predicted, **weighed),
        "f1": metrics.f1_score(actual, predicted, **f1_form, **weighed),
        "logLoss": metrics.log_loss(actual, probabilities, labels=labels, **weighed),
        **{
            name: np.mean([area(actual == label, probabilities[:, label], **weighed) for label in ranked])
            for name, area in areas.items()
        },
    }


def classes(name: str, shares: list[float], weighted: bool, tied: bool, absent: int | None = None) -> dict[str, Any]:
    count = len(shares)
    train = rng.choice(count, 60, p=shares)
    actual = rng.choice(count, 50, p=shares)
    actual = actual[actual != absent]
    logits = rng.normal(size=(len(actual), count)) + np.eye(count)[actual]
    logits = logits.round(0 if tied else 3) + 0.0
    train_weights, weights = (
        rng.integers(1, 12, len(rows)) / 4 if weighted else np.ones(len(rows)) for rows in (train, actual)
    )
    probabilities = softmax(logits, axis=1).astype(np.float32).astype(float)
    dummy = DummyClassifier().fit(train[:, None], train, sample_weight=train_weights)
    rarer = int(dummy.class_prior_.argmin())
    predicted = probabilities.argmax(axis=1)
    precision, recall, _, _ = metrics.precision_recall_fscore_support(
        actual, predicted, labels=range(count), sample_weight=weights, zero_division=np.nan
    )
    label = rarer if count == 2 else int(actual.min())
    false_rate, true_rate, _ = metrics.roc_curve(
        actual == label, probabilities[:, label], sample_weight=weights, drop_intermediate=False
    )
    curve_precision, _, _ = metrics.precision_recall_curve(
        actual == label, probabilities[:, label], sample_weight=weights
    )
    return {
        "name": name,
        "train": train.tolist(),
        "trainWeights": train_weights.tolist(),
        "actual": actual.tolist(),
        "weights": weights.tolist(),
        "outputs": logits.T.tolist(),
        "expected": {
            **class_measures(actual, probabilities, weights, rarer),
            "confusion": metrics.confusion_matrix(actual, predicted, labels=range(count)).tolist(),
            "precision": by_label(precision),
            "recall": by_label(recall),
            "baseline": class_measures(actual, dummy.predict_proba(actual[:, None]), weights, rarer),
        },
        "firstCurve": {
            "falsePositiveRate": false_rate[1:].tolist(),
            "recall": true_rate[1:].tolist(),
            "precision": curve_precision[-2::-1].tolist(),
        },
    }


def by_label(values: np.ndarray) -> dict[str, float | None]:
    return {str(label): None if np.isnan(value) else value for label, value in enumerate(values)}


def number_measures(actual: np.ndarray, predicted: np.ndarray, weights: np.ndarray) -> dict[str, Any]:
    r2 = metrics.r2_score(actual, predicted, sample_weight=weights)
    return {
        "error": np.sqrt(1 - r2),
        "r2": r2,
        "maxError": metrics.max_error(actual, predicted),
        "rmse": metrics.root_mean_squared_error(actual, predicted, sample_weight=weights),
        "mae": metrics.mean_absolute_error(actual, predicted, sample_weight=weights),
    }


def numbers(name: str, weighted: bool) -> dict[str, Any]:
    """Targets and outputs are coded: each stands for 100 + 10 times itself."""
    train, actual = (rng.normal(size=(2, 40)) * 64).round() / 64
    outputs = actual + (rng.normal(size=40) * 32).round() / 64
    train_weights, weights = rng.integers(1, 12, (2, 40)) / 4 if weighted else np.ones((2, 40))
    mean = DummyRegressor().fit(train[:, None], train, sample_weight=train_weights).predict(actual[:, None])
    return {
        "name": name,
        "train": train.tolist(),
        "trainWeights": train_weights.tolist(),
        "actual": actual.tolist(),
        "weights": weights.tolist(),
        "outputs": [outputs.tolist()],
        "expected": {
            **number_measures(100 + 10 * actual, 100 + 10 * outputs, weights),
            "baseline": number_measures(100 + 10 * actual, 100 + 10 * mean, weights),
        },
    }


cases = [
    classes("two classes", [0.7, 0.3], weighted=False, tied=False),
    classes("two classes, the first rarer, with ties and weights", [0.25, 0.75], weighted=True, tied=True),
    classes("four classes with ties", [0.4, 0.3, 0.2, 0.1], weighted=False, tied=True),
    classes("four classes with weights, one absent", [0.3, 0.2, 0.3, 0.2], weighted=True, tied=False, absent=1),
    classes("ties, weights and an absent class", [0.3, 0.3, 0.4], weighted=True, tied=True, absent=0),
    numbers("numbers", weighted=False),
    numbers("numbers with weights", weighted=True),
]
print(f'{{"sklearn": "{sklearn.__version__}", "cases": [\n' + ",\n".join(json.dumps(case) for case in cases) + "]}")
