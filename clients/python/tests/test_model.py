"""`Model` is held to the service's own predictions."""

import pickle

import numpy as np
import pandas as pd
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


def assert_numbers_agree(client, model, rows):
    served = client.predict(model, rows).filter(regex="^value").to_numpy(float).squeeze()
    assert np.isfinite(served).all()
    np.testing.assert_allclose(model.predict(rows), served, rtol=1e-4, atol=1e-4)


def test_codes_dates_and_many_categories(client):
    random = np.random.default_rng(1)
    shops = random.integers(150, size=1500)
    table = pd.DataFrame(
        {"day": pd.Timestamp("2021-01-01") + pd.to_timedelta(random.integers(24 * 800, size=1500), "h")}
    )
    table["shop"] = [f"shop {shop}" for shop in shops]
    table["sales"] = shops % 7 + table["day"].dt.weekday + np.sin(table["day"].dt.hour / 4) + table["day"].dt.month / 6
    (model,) = fit(client, table, inputs=["day", "shop"], targets=["sales"])
    rows = table[:50].copy()
    rows.loc[0, "day"], rows.loc[1, "day"], rows.loc[2, "shop"] = pd.NaT, pd.Timestamp("1969-12-30"), "new"

    assert {entry["type"] for entry in model.document["preprocessing"]["inputs"]} >= {"weekday", "cycle", "lookup"}
    assert_numbers_agree(client, model, rows)


@pytest.mark.parametrize(("step", "horizon"), [("MS", [1, 3]), ("B", 2), ("D", 1)])
def test_forecasts_from_series_with_gaps_and_from_lags(client, step, horizon):
    times = np.arange(90)
    table = pd.concat(
        pd.DataFrame(
            {
                "shop": shop,
                "date": pd.date_range("2015-01-01", periods=90, freq=step),
                "sales": size * (50 + times) * (3 + np.sin(times * np.pi / 6) + times % 5 / 9),
            }
        )
        for shop, size in [("north", 1), ("east", 3)]
    ).reset_index(drop=True)
    (model,) = fit(client, table, targets=["sales"], group="shop", horizon=horizon, lags=[1, 2, 12])
    rows = table.drop(index=[40, 41, 130])[::-1].copy()
    rows.loc[60, "sales"] = np.nan
    examples = client.get(f"/runs/{model.document['runId']}/examples", part="test")["items"]

    assert "anchor" in model.document["preprocessing"]["targets"][0]
    assert_numbers_agree(client, model, rows)
    respelled = rows.assign(shop=rows["shop"].mask(rows.index % 3 == 0, rows["shop"].str.upper() + " "))
    assert_numbers_agree(client, model, pd.concat([respelled, rows[:1].assign(sales=1.0), rows[5:9]]))
    assert_numbers_agree(client, model, pd.DataFrame([example["inputs"] for example in examples]))
    with pytest.raises(ValueError, match="repeat"):
        model.predict(rows.drop(columns="shop"))


def test_keeps_categories_apart_where_the_training_file_did(client):
    table = pd.DataFrame(
        {"unit": pd.Categorical(["mW", "MW", "kW"] * 9), "version": pd.Categorical(["1.1", "1.10", "2"] * 9)}
    )
    dataset = client.upload(table.assign(y=[1.5, 9.25, 4] * 9), keepCase=True)
    study = client.submit([{"dataset": dataset["id"], "task": "regression", "group": ""}], ARMS[1:2], seed=1)
    rows = pd.DataFrame({"unit": ["MW", "mW", "KW", "kW"], "version": ["1.10", "1.1", "2", "2.0"]})

    assert_numbers_agree(client, study.wait(progress=False).model(), rows)


def test_a_controller_remembers_as_in_the_service(client):
    arm = {"algorithm": "cmaes", "generations": 2}
    model = client.submit([{"environment": "double-pole-no-velocities"}], [arm], seed=1).wait(progress=False).model()
    steps = pd.DataFrame(np.random.default_rng(1).normal(0, 0.2, (20, 3)), columns=model.columns)

    assert model.network.has_memory
    assert_numbers_agree(client, model, steps)
    for _ in range(2):
        model.reset()
        np.testing.assert_allclose([model.act(step)[0] for step in steps.to_numpy()], model.predict(steps), atol=1e-5)


def test_reads_dashes_and_durations_as_the_service_does(client):
    table = pd.DataFrame({"# fee": ["-" if i % 4 == 0 else str(10 + i % 7) for i in range(60)]})
    table["wait"] = pd.to_timedelta(np.arange(60) * 37 % 61, unit="D")
    table["y"] = np.arange(60) % 4 + table["wait"].dt.days / 7
    problem = {"dataset": client.upload(table, notMissing="-")["id"], "inputs": ["fee", "wait"], "task": "regression"}
    model = client.model(client.submit([problem], ARMS[1:2], seed=1).wait(progress=False).runs()["modelId"][0])

    np.testing.assert_allclose(model.predict(table), client.predict(model, table)["value"], rtol=1e-3, atol=1e-3)
    np.testing.assert_array_equal(model.predict(pd.concat([table] * 600)), np.tile(model.predict(table), 600))


def test_only_a_model_with_an_output_for_each_choice_acts(client, penguins):
    (model,) = fit(client, penguins, ARMS[2:], inputs=["mass"], targets=["heavy"])

    with pytest.raises(ValueError, match="Use predict"):
        model.act([4000])


def test_a_series_keeps_its_own_names(client):
    table = pd.DataFrame({"# year": np.arange(1900, 1980), "sales": np.arange(80) * 37 % 101 + 0.5})
    table["sales_lag1"] = np.arange(80) % 5
    (model,) = fit(client, table, targets=["sales"], time="year", lags=1, ignore=["sales_lag1"])

    assert_numbers_agree(client, model, table[::-1])
