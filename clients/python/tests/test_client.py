import socket
import uuid

import httpx
import numpy as np
import pandas as pd
import pytest

from neurogrove import Client, RunFailed, ServiceError, Unreachable

IRIS = [{"dataset": "iris"}]
ARMS = [
    {"name": "NA", "algorithm": "sedeenn", "generations": 4},
    {"name": "=$x^$", "algorithm": "mlp", "epochs": 20, "epochsPerGeneration": 5},
]


@pytest.fixture(scope="module")
def study(client):
    return client.submit(IRIS, ARMS, repetitions=np.int64(3), seed=1).wait(progress=False)


def lose_answers(monkeypatch, count):
    """The service gets the next requests, and their answers never arrive."""
    send = httpx.HTTPTransport.handle_request
    losses = iter(range(count))

    def lossy(self, request):
        response = send(self, request)
        if next(losses, None) is None:
            return response
        response.close()
        raise httpx.ReadError("connection reset")

    monkeypatch.setattr(httpx.HTTPTransport, "handle_request", lossy)


def test_a_frame_is_stored_as_it_is(client):
    frame = pd.DataFrame(
        {
            "x": [0.1, 1.234, np.nan, 1e-20],
            "zip": pd.Categorical([10115, 20095, 10115, 20095]),
            "note": ["# one", 'a "b", c', "é;f", None],
        },
        index=pd.date_range("2024-01-01", periods=4),
    )
    dataset = client.upload(frame, f"frame {uuid.uuid4()}")

    assert {column["name"]: column["type"] for column in dataset["columns"][:3]} == {
        "time": "date",
        "x": "number",
        "zip": "category",
    }
    stored = client.dataset(dataset["name"])
    np.testing.assert_array_equal(stored["x"], frame["x"])
    assert stored["note"].fillna("").tolist() == frame["note"].fillna("").tolist()
    client.delete_dataset(dataset["name"])
    assert dataset["id"] not in client.items("/datasets")["id"].tolist()


def test_what_the_service_changed_in_a_file_is_a_warning(client, tmp_path):
    (tmp_path / "table.csv").write_text("a,a,b\n1,2,x\n3,4,y\n5,7,x\n")
    with pytest.warns(UserWarning, match="a_2"):
        client.delete_dataset(client.upload(tmp_path / "table.csv")["id"])


def test_results_are_frames_that_agree_with_each_other(study):
    runs, summary = study.runs(), study.summary().set_index("arm")

    assert runs["arm"].tolist() == ["NA", "=$x^$"] * 3
    assert runs.groupby("arm")["testError"].mean().to_dict() == pytest.approx(summary["testError.mean"].to_dict())
    assert study.generations().groupby("runId").size().to_dict() == runs.set_index("runId")["generations"].to_dict()
    last = study.curves().query("measure == 'testError'").groupby("arm")["mean"].last()
    assert last.to_dict() == pytest.approx(summary["testError.mean"].to_dict())
    assert study.comparisons("testError")[["armA", "armB", "pairs"]].values.tolist() == [["NA", "=$x^$", 3]]


def test_lists_are_read_to_their_last_page(client, study):
    assert client.items(f"/experiments/{study.id}/runs", pageSize=4)["id"].tolist() == study.runs()["runId"].tolist()


def test_curves_and_models_draw_themselves(study, tmp_path):
    figure = study.plot(["trainError", "testError"], by="evaluations")
    figure.savefig(tmp_path / "curves.png")

    assert [len(panel.lines) for panel in figure.axes] == [2, 2]
    assert study.model("NA")._repr_svg_().startswith("<svg")
    with pytest.raises(ValueError, match="'NA' on 'iris'"):
        study.model()


def test_a_refusal_has_the_services_words(client):
    with pytest.raises(ServiceError, match=r"arms\[0\].populationSize: must be a whole number") as refusal:
        client.submit(IRIS, [{"algorithm": "sedeenn", "populationSize": 2.5}])
    assert (refusal.value.status, refusal.value.errors[0]["field"]) == (400, "arms[0].populationSize")


def test_a_submission_whose_answer_is_lost_is_queued_once(client, monkeypatch):
    name = str(uuid.uuid4())
    lose_answers(monkeypatch, 2)
    study = client.submit(IRIS, ARMS[:1], name=name)

    assert client.items("/experiments").query("name == @name")["id"].tolist() == [study.id]


def test_an_upload_whose_answer_is_lost_is_not_sent_again(client, penguins, monkeypatch):
    before = set(client.items("/datasets")["id"])
    lose_answers(monkeypatch, 1)
    with pytest.raises(Unreachable):
        client.upload(penguins)
    assert len(set(client.items("/datasets")["id"]) - before) == 1


def test_an_address_where_nothing_listens_fails_at_once():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{unused.getsockname()[1]}"
        with pytest.raises(Unreachable, match=url):
            Client(url, patience=3600).get("/datasets")


def test_a_cancelled_run_keeps_its_model(client):
    study = client.submit(IRIS, [{"algorithm": "sedeenn", "generations": 100_000}])
    with pytest.raises(RunFailed, match="No run"):
        study.model()
    while study.generations().empty:
        with pytest.raises(TimeoutError):
            study.wait(0.1, progress=False)

    assert study.cancel().wait(progress=False).state == "cancelled"
    assert study.model().labels() == ["Iris-setosa", "Iris-versicolor", "Iris-virginica"]
    study.delete()
    with pytest.raises(ServiceError):
        study.get()
