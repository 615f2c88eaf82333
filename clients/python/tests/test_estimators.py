import pickle
from datetime import date, timedelta
from decimal import Decimal

import numpy as np
import pandas as pd
import pytest
from sklearn.datasets import load_iris
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils.estimator_checks import parametrize_with_checks

from neurogrove import NeurogroveClassifier, NeurogroveRegressor

QUICK = {"effort": 0.002, "random_state": 1}
INPUTS = ["mass", "bill length", "island", "ringed"]
EXCEPTIONS = {
    "check_sample_weight_equivalence_on_dense_data": "A repeated row changes the random folds; a weight does not.",
}


@parametrize_with_checks(
    [NeurogroveClassifier(effort=0.001), NeurogroveRegressor(effort=0.001)],
    expected_failed_checks=lambda _: EXCEPTIONS,
    xfail_strict=True,
)
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_scikit_learns_check(estimator, check):
    check(estimator)


def stored(client):
    return [set(client.items(path).get("id", [])) for path in ("/datasets", "/experiments")]


def test_works_in_pipelines_and_searches_and_leaves_nothing(client):
    X, y = load_iris(return_X_y=True)
    before = stored(client)
    pipeline = make_pipeline(StandardScaler(), NeurogroveClassifier(**QUICK))

    assert cross_val_score(pipeline, X, y, cv=2, scoring="roc_auc_ovr").min() > 0.95
    search = GridSearchCV(pipeline, {"neurogroveclassifier__max_connections": [6, 40]}, cv=2).fit(X, y)
    assert search.best_score_ > 0.85
    with pytest.raises(ValueError, match="effort"):
        NeurogroveClassifier(effort=-1).fit(X, y)
    assert stored(client) == before


def test_a_number_is_a_number_whatever_it_would_be_in_a_file():
    days = np.arange(60)
    X = pd.DataFrame({"order date": 45366 + days * 7 % 60, "waited": np.where(days % 3, days % 20, 999)})
    y = (X["order date"] > 45395) & (X["waited"] < 999)

    with pytest.warns(UserWarning, match="learned as numbers: 999"):
        fitted = NeurogroveClassifier(effort=0.01, random_state=1).fit(X, y)

    assert fitted.score(X, y) > 0.9


def test_takes_words_and_gaps_and_predicts_with_no_service(penguins):
    regressor = NeurogroveRegressor(**QUICK).fit(penguins[INPUTS], penguins["age"])
    copy = pickle.loads(pickle.dumps(regressor)).set_params(url="not an address")

    assert copy.score(penguins[INPUTS], penguins["age"]) > 0.9


@pytest.mark.parametrize("classes", [["NA", "b", "c"], ["a", "A", "a "], [10, 9, -1], [2.0, 1.0, 0.0]])
def test_gives_back_the_classes_that_it_was_given(classes):
    X, codes = load_iris(return_X_y=True)
    y = np.array(classes)[codes]
    classifier = NeurogroveClassifier(**QUICK).fit(X, y)

    assert (classifier.predict(X) == y).mean() > 0.9
    assert (classifier.classes_[classifier.predict_proba(X).argmax(axis=1)] == classifier.predict(X)).all()


@pytest.mark.parametrize("algorithm", ["sedeenn", "netgen"])
def test_raw_outputs_are_not_called_probabilities(algorithm):
    X, y = load_iris(return_X_y=True)
    settings = {"generations": 1, "populationSize": 6}
    classifier = NeurogroveClassifier(algorithm=algorithm, settings=settings, random_state=1).fit(X, y)

    assert not hasattr(classifier, "predict_proba")
    assert classifier.decision_function(X).shape == (150, 3)


@pytest.mark.filterwarnings("ignore:.*is missing")
def test_keep_leaves_a_model_with_the_users_names(client, penguins):
    X = penguins[INPUTS].rename(columns={"mass": "species"})
    classifier = NeurogroveClassifier(keep=True, **QUICK).fit(X, penguins["species"])

    assert client.study(classifier.experiment_id_).state == "succeeded"
    assert client.predict(classifier.model_, X.astype({"ringed": float}))["value"].tolist() == list(
        classifier.predict(X)
    )


@pytest.mark.filterwarnings("ignore:.*is missing")
@pytest.mark.parametrize(
    ("name", "cell", "new"),
    [
        ("flag", lambda i: None if i == 7 else i >= 30, [False, True]),
        ("price", lambda i: Decimal(i) + Decimal("0.5"), [Decimal("3.25"), Decimal("55.25")]),
        ("wait", lambda i: timedelta(days=i), [timedelta(hours=50), timedelta(days=55, hours=1)]),
        ("day", lambda i: date(2024, 1, 1) + timedelta(days=2 * i), [date(2024, 1, 6), date(2024, 4, 20)]),
        ("# rooms", float, [3.5, 55.5]),
    ],
)
def test_a_column_counts_by_what_it_holds(name, cell, new):
    X = pd.DataFrame({name: [cell(i) for i in range(60)]})
    classifier = NeurogroveClassifier(effort=0.01, random_state=1).fit(X, np.arange(60) >= 30)

    assert classifier.predict(pd.DataFrame({name: new})).tolist() == [False, True]


def test_takes_hundreds_of_columns_of_words():
    random = np.random.default_rng(1)
    X = pd.DataFrame({f"question number {i}": random.choice(["yes", "no"], 40) for i in range(400)})
    y = X["question number 0"]

    assert NeurogroveClassifier(**QUICK).fit(X, y).score(X, y) > 0.9
