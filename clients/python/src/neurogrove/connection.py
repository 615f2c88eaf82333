"""HTTP calls to the service, with its errors as exceptions, and retries where they are safe."""

import os
import time
from collections.abc import Iterator, Mapping
from typing import Any
from urllib.parse import quote

import httpx

Json = dict[str, Any]

_LONGEST_PAUSE = 5.0
_NOT_SENT = (httpx.ConnectError, httpx.ConnectTimeout)
_UNAVAILABLE = (502, 503, 504)


class NeurogroveError(Exception):
    """The base of this package's errors."""


class Unreachable(NeurogroveError, ConnectionError):
    """The service did not answer."""


class ServiceError(NeurogroveError):
    """The service refused a request. `errors` lists each `field` at fault with its `message`."""

    def __init__(self, message: str, status: int = 0, errors: list[Json] | None = None) -> None:
        super().__init__(message)
        self.status = status
        self.errors = errors or []


class RunFailed(NeurogroveError):
    """A run failed, or ended without a model."""


class Connection:
    def __init__(self, url: str | None, key: str | None, patience: float) -> None:
        self.url = (url or os.environ.get("NEUROGROVE_URL") or "http://localhost:8080").rstrip("/")
        key = key or os.environ.get("NEUROGROVE_KEY")
        self._patience = patience
        self._has_answered = False
        self._http = httpx.Client(
            base_url=f"{self.url}/api/v1",
            headers={"Authorization": f"Bearer {key.strip()}"} if key else {},
            timeout=httpx.Timeout(600, connect=10),
        )

    def request(
        self, method: str, path: str, params: Mapping[str, Any] | None = None, *, repeatable: bool = True, **body: Any
    ) -> httpx.Response:
        """Waits out a service that is away or busy.

        A request that is not `repeatable` is sent again only if it cannot have had an effect.
        """
        query = {name: value for name, value in (params or {}).items() if value is not None}
        deadline = None
        pause = 0.1
        while True:
            failure: NeurogroveError
            try:
                response = self._http.request(method, path, params=query, **body)
            except httpx.TransportError as error:
                failure = Unreachable(f"No answer from the Neurogrove service at {self.url}: {error}")
                # An address that has never answered is more likely wrong than restarting.
                passing = self._has_answered if isinstance(error, _NOT_SENT) else repeatable and _was_cut_off(error)
            else:
                self._has_answered = True
                if response.is_success:
                    return response
                failure = _refusal(response)
                passing = response.status_code == 429 or (repeatable and response.status_code in _UNAVAILABLE)
                asked = response.headers.get("Retry-After", "")
                pause = float(asked) if asked.isdigit() else pause
            deadline = deadline or time.monotonic() + self._patience
            if not passing or time.monotonic() + pause > deadline:
                raise failure
            time.sleep(pause)
            pause = min(2 * pause, _LONGEST_PAUSE)

    def get(self, path: str, **params: Any) -> Json:
        answer: Json = self.request("GET", path, params).json()
        return answer

    def items(self, path: str, **params: Any) -> Iterator[Json]:
        """Every item of a list, page by page."""
        token = None
        while True:
            page = self.get(path, **{"pageSize": 1000, "pageToken": token} | params)
            yield from page["items"]
            token = page.get("nextPageToken")
            if not token:
                return

    def delete(self, path: str) -> None:
        """What is gone already counts as deleted, since an earlier try may have lost only its answer."""
        try:
            self.request("DELETE", path)
        except ServiceError as error:
            if error.status != 404:
                raise

    def close(self) -> None:
        self._http.close()


def segment(name: str) -> str:
    """An id or a name as one part of a path."""
    return quote(name, safe="")


def _was_cut_off(error: httpx.TransportError) -> bool:
    return isinstance(error, httpx.NetworkError | httpx.TimeoutException | httpx.RemoteProtocolError)


def _refusal(response: httpx.Response) -> ServiceError:
    if "json" not in response.headers.get("Content-Type", ""):
        return ServiceError(f"{response.url} answered {response.status_code}", response.status_code)
    problem = response.json()
    detail = problem.get("detail") or response.reason_phrase
    errors = problem.get("errors", [])
    further = [f"{error['field']}: {error['message']}" for error in errors if error["message"] not in detail]
    return ServiceError("\n".join([detail, *further]), response.status_code, errors)
