"""`Model` is held to the service's own predictions."""

import pickle

import numpy as np
import pytest

from neurogrove import Model

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

INPUTS = ["mass", "bill length", "island", "ringed"]
ARMS = [
    {"algorithm": "sedeenn", "generations": 5},
    {"algorithm": "mlp", "epochs": 30},
    {"algorithm": "memetic", "effort": 0.005},
]


def fit(client, table, arms=ARMS[1:2], **problem):
    study = client.submit([{"dataset": client.upload(table)["id"], **problem}], arms, seed=1).wait(progress=False)
    return [client.model(model) for model in study.runs()["modelId"]]


@pytest.fixture(scope="module")
def awkward(penguins):
    rows = penguins[INPUTS].copy()
    rows.loc[1:4, "island"] = [" dream ", "BISCOE.", "Atlantis", "NA"]
    rows.loc[5:6, "mass"] = [1e30, -1e9]
    return rows


@pytest.mark.parametrize("targets", [["species"], ["heavy"], ["age"], ["species", "heavy"]])
def test_predicts_as_the_service(client, penguins, awkward, targets):
    for model in fit(client, penguins, ARMS, inputs=INPUTS, targets=targets):
        served = client.predict(model, awkward)
        values = served.filter(regex="^value").to_numpy().squeeze()
        if targets == ["age"]:
            np.testing.assert_allclose(model.predict(awkward), values, rtol=1e-3, atol=1e-3)
        else:
            np.testing.assert_array_equal(model.predict(awkward), values)
            scores = np.hstack([model.scores(awkward, target) for target in targets])
            np.testing.assert_allclose(scores, served.filter(regex="^scores"), rtol=1e-3, atol=1e-3)


def test_takes_rows_in_any_form_and_survives_saving(client, penguins, tmp_path):
    (model,) = fit(client, penguins, inputs=INPUTS, targets=["age"])
    expected = model.predict(penguins)
    model.save(tmp_path / "model.json")

    for copy in Model.load(tmp_path / "model.json"), pickle.loads(pickle.dumps(model)):
        for rows in penguins.iloc[:, ::-1], penguins.to_dict("records"), penguins[model.columns].to_numpy():
            np.testing.assert_array_equal(copy.predict(rows), expected)
    assert model.predict(penguins[:0]).shape == (0,)
    with pytest.raises(ValueError, match=r"lack.*mass"):
        model.predict(penguins.drop(columns="mass"))
    with pytest.raises(ValueError, match=r"'mass' must hold numbers.*heavy"):
        model.predict(penguins.assign(mass="heavy"))
    with pytest.raises(ValueError, match="formatVersion 99"):
        Model(model.document | {"formatVersion": 99})


def test_one_row_gives_what_it_gives_among_many(client, penguins):
    (model,) = fit(client, penguins, [{"algorithm": "sedeenn", "generations": 1, "hiddenLayers": [30, 30]}])
    rows = np.random.default_rng(1).normal(size=(20, model.network.inputs))
    rows[0] = np.inf

    np.testing.assert_allclose([model.network(row) for row in rows[1:]], model.network(rows)[1:], rtol=1e-6, atol=1e-9)
    assert model.network(rows[0]).shape == (model.network.outputs,)
