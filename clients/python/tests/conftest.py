"""The tests run against the service that NEUROGROVE_URL names. `mvn verify` starts one for them."""

import numpy as np
import pandas as pd
import pytest

from neurogrove import Client


@pytest.fixture(scope="session")
def client():
    with Client() as client:
        yield client


@pytest.fixture(scope="session")
def penguins():
    """Numbers with gaps, two kinds of category, a label and a number that depend on them."""
    random = np.random.default_rng(1)
    rows = 120
    frame = pd.DataFrame(
        {
            "mass": random.normal(4000, 600, rows).round(1),
            "bill length": random.normal(40, 5, rows).astype(np.float32),
            "island": random.choice(["Dream", "Biscoe", 'Île, d\'"Or"'], rows),
            "ringed": random.random(rows) < 0.5,
        }
    )
    worth = (frame["mass"] - 4000) / 600 + (frame["island"] == "Dream") + frame["ringed"]
    frame["species"] = pd.cut(worth, [-9, 0.3, 1.3, 9], labels=["Adelie", "Gentoo", "King"]).astype(str)
    frame["heavy"] = np.where(worth > 0.8, "yes", "no")
    frame["age"] = 3 * worth + frame["bill length"] / 10
    frame.loc[::17, "mass"] = np.nan
    frame.loc[::23, "island"] = None
    return frame
