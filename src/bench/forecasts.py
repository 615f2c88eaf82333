"""Sets an algorithm's default forecasts of real series beside the naive rules and statsmodels' ETS.

Usage: python src/bench/forecasts.py [--port PORT] [--arm JSON] [--repetitions N] [SERIES ...]
Needs JAVA_HOME, statsmodels, and Rscript with the package forecast, which hold the series.
With no port it starts the packaged service.
"""

import argparse
import io
import itertools
import json
import subprocess
import uuid
import warnings
from contextlib import nullcontext
from typing import Any

import numpy as np
import pandas as pd
from service import Service, running
from statsmodels.datasets import elec_equip, elnino, macrodata, sunspots
from statsmodels.tsa.exponential_smoothing.ets import ETSModel

HORIZONS = (1, 12)
# The defaults were chosen with the first list in view, and without the second.
TUNED_ON = ["AirPassengers", "co2", "UKgas", "nottem", "UKDriverDeaths", "gas", "austres", "lynx", "Nile"]
KEPT_ASIDE = ["wineind", "woolyrnq", "JohnsonJohnson", "Seatbelts[,'kms']", "Seatbelts[,'front']", "elec_equip",
              "elnino", "realgdp", "sunspots"]


def load(name: str) -> tuple[np.ndarray, int, int]:
    """The values, the steps in a year, and the first step counted from the year 0."""
    match name:
        case "elec_equip":
            return elec_equip.load_pandas().data.to_numpy().ravel(), 12, 1995 * 12
        case "elnino":
            return elnino.load_pandas().data.drop(columns="YEAR").to_numpy().ravel(), 12, 1950 * 12
        case "realgdp":
            return macrodata.load_pandas().data["realgdp"].to_numpy(), 4, 1959 * 4
        case "sunspots":
            return sunspots.load_pandas().data["SUNACTIVITY"].to_numpy(), 1, 1700
    script = ("invisible(lazyLoad(file.path(find.package('forecast'), 'data', 'Rdata')));"
              f"s <- {name}; cat(frequency(s), round(time(s)[1] * frequency(s)), s)")
    numbers = np.loadtxt(io.StringIO(subprocess.check_output(["Rscript", "-e", script], text=True)))
    return numbers[2:], int(numbers[0]), int(numbers[1])


def as_file(values: np.ndarray, season: int, first: int) -> bytes:
    steps = first + np.arange(len(values))
    times = steps if season == 1 else [f"{step // season}-{step % season * 12 // season + 1:02}" for step in steps]
    return str(pd.DataFrame({"year" if season == 1 else "date": times, "value": values}).to_csv(index=False)).encode()


def ets(values: np.ndarray, season: int, test: np.ndarray, horizon: int) -> np.ndarray:
    """The form with the lowest AICc on the rows before the test. Its state then follows the series, as the lags do."""
    kinds = [("add", None)] + [("add", "add")] * (season > 1) + [("mul", "mul")] * (season > 1 and all(values > 0))
    trends = [(None, False), ("add", False), ("add", True)]
    forms = [{"error": error, "trend": trend, "damped_trend": damped, "seasonal": seasonal,
              "seasonal_periods": season if seasonal else None}
             for (error, seasonal), (trend, damped) in itertools.product(kinds, trends)]
    with warnings.catch_warnings(action="ignore"):
        fit, form = min(((ETSModel(pd.Series(values[:test[0]]), **form).fit(disp=False), form) for form in forms),
                        key=lambda each: each[0].aicc)
        states = ETSModel(pd.Series(values), **form).smooth(fit.params)
    origins = test - horizon
    forecast = np.asarray(states.level)[origins]
    if form["trend"]:
        damping = states.damping_trend if form["damped_trend"] else 1
        forecast += np.asarray(states.slope)[origins] * sum(damping ** step for step in range(1, horizon + 1))
    if form["seasonal"]:
        factors = np.asarray(states.season)[a_season_before(test, season, horizon)]
        forecast = forecast + factors if form["seasonal"] == "add" else forecast * factors
    return forecast


def a_season_before(test: np.ndarray, season: int, horizon: int) -> np.ndarray:
    return test - season * ((horizon - 1) // season + 1)


def measure(service: Service, name: str, arm: dict[str, Any], repetitions: int) -> dict[tuple[int, str], float]:
    values, season, first = load(name)
    dataset = service.call(f"/datasets?name={uuid.uuid4()}", as_file(values, season, first))["id"]
    figures = {}
    for horizon in HORIZONS:
        experiment = service.finish({"problems": [{"dataset": dataset, "targets": ["value"], "horizon": horizon}],
                                     "arms": [arm], "seed": 1, "repetitions": repetitions})
        runs = service.call(f"/experiments/{experiment['id']}/runs")["items"]
        test = np.array(service.call(f"/runs/{runs[0]['id']}/rows")["test"])
        last, seasonal, smoothed = (float(np.sqrt(np.mean((forecast - values[test]) ** 2))) for forecast in (
            values[test - horizon], values[a_season_before(test, season, horizon)], ets(values, season, test, horizon)))
        rmse = float(np.mean([run["result"]["test"]["rmse"] for run in runs]))
        figures |= {(horizon, "RMSE"): rmse, (horizon, "/naive"): rmse / min(last, seasonal),
                    (horizon, "/ETS"): rmse / smoothed}
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int)
    parser.add_argument("--arm", type=json.loads, default={"algorithm": "memetic"})
    parser.add_argument("--repetitions", type=int, default=1)
    parser.add_argument("series", nargs="*", default=TUNED_ON + KEPT_ASIDE)
    given = parser.parse_args()
    with nullcontext(Service(given.port, "")) if given.port else running(threads=2) as service:
        table = pd.DataFrame({name: measure(service, name, given.arm, given.repetitions) for name in given.series}).T
    print(table.round(3).to_string())
    ratios = table.drop(columns="RMSE", level=1)
    for title, names in (("Tuned on", TUNED_ON), ("Kept aside", KEPT_ASIDE), ("All", table.index)):
        if (chosen := ratios.index.isin(names)).any():
            print(f"\n{title}\n{ratios[chosen].agg(['median', 'max']).round(3).to_string()}")


if __name__ == "__main__":
    main()
