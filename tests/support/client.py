"""A client of Hone's HTTP API. Replies are plain JSON values."""

import json
from collections.abc import Callable, Iterator
from urllib.parse import quote

import httpx

from support.waiting import PATIENCE_SECONDS


class Stream:
    """The objects of one reply in server-sent events. Leaving a `with` block disconnects."""

    def __init__(self, response: httpx.Response):
        self.response = response
        self.events: list[dict] = []
        self._lines = self._read_lines()

    def __enter__(self) -> "Stream":
        return self

    def __exit__(self, *_) -> None:
        self.close()

    def __iter__(self) -> Iterator[dict]:
        for line in self._lines:
            if line.startswith(b"data:"):
                self.events.append(json.loads(line.removeprefix(b"data:").decode()))
                yield self.events[-1]
            else:
                assert not line or line.startswith(b":"), f"not an event: {line!r}"

    def _read_lines(self) -> Iterator[bytes]:
        """httpx's own splitting also breaks at U+2028, which event streams do not."""
        pending = b""
        for chunk in self.response.iter_bytes():
            *lines, pending = (pending + chunk).split(b"\n")
            yield from lines

    def until(self, wanted: Callable[[dict], object]) -> dict:
        for event in self:
            if wanted(event):
                return event
        raise AssertionError(f"the stream ended early: {self.events[-10:]}")

    def until_status(self, status: str) -> None:
        self.until(lambda event: event.get("status") == status)

    def until_text(self, text: str) -> None:
        """Reads until the program's output or the tutor's reply holds `text`."""
        if text not in self.text:
            self.until(lambda _: text in self.text)

    def finish(self) -> dict:
        """Reads to the end and returns the last object."""
        for _ in self:
            pass
        assert self.events, "the stream was empty"
        return self.events[-1]

    def close(self) -> None:
        self.response.close()

    def values(self, key: str) -> list:
        return [event[key] for event in self.events if key in event]

    @property
    def text(self) -> str:
        return "".join(self.values("output") + self.values("delta"))


class Client:
    """`get`, `post` and their kin insist on 200 and return the JSON. `http` insists on nothing."""

    url: str
    token: str
    http: httpx.Client

    def connect(self, url: str, token: str) -> None:
        self.url, self.token = url, token
        self.http = httpx.Client(
            base_url=url,
            headers={"Authorization": f"Bearer {token}"},
            timeout=PATIENCE_SECONDS,
            trust_env=False,
            verify=False,  # There is no TLS on loopback, and loading certificates is slow.
        )

    def call(self, method: str, path: str, **request):
        response = self.http.request(method, path, **request)
        assert response.status_code == 200, f"{method} {path}: {response.text}"
        return response.json()

    def get(self, path: str, **query):
        return self.call("GET", path, params=query or None)

    def post(self, path: str, **body):
        return self.call("POST", path, json=body)

    def patch(self, path: str, **body):
        return self.call("PATCH", path, json=body)

    def delete(self, path: str):
        return self.call("DELETE", path)

    def stream(self, path: str, **body) -> Stream:
        headers = {"Accept": "text/event-stream"}
        request = self.http.build_request("POST", path, json=body, headers=headers)
        response = self.http.send(request, stream=True)
        assert response.status_code == 200, f"POST {path}: {response.read()!r}"
        assert response.headers["Content-Type"].startswith("text/event-stream")
        return Stream(response)

    def run(self, code: str, language: str = "python", **fields) -> dict:
        return self.post("/api/run", code=code, language=language, **fields)

    def new_session(self, **fields) -> "Session":
        return Session(self, self.post("/api/sessions", **fields)["id"])


class Session:
    def __init__(self, client: Client, session_id: str):
        self.client = client
        self.id = session_id
        self.path = f"/api/sessions/{session_id}"

    def read(self) -> dict:
        return self.client.get(self.path)

    def change(self, **fields) -> dict:
        return self.client.patch(self.path, **fields)

    def add(self, content: str, language: str = "python", **fields) -> "Cell":
        cell = self.client.post(f"{self.path}/cells", content=content, language=language, **fields)
        return Cell(self, cell["id"])

    def run(self, content: str, language: str = "python", **fields) -> dict:
        """Adds a cell and runs it."""
        return self.add(content, language).run(**fields)

    def cells(self) -> list[dict]:
        return self.client.get(f"{self.path}/cells")

    def restart(self) -> None:
        self.client.post(f"{self.path}/restart")

    def ask(self, question: str | None, **fields) -> Stream:
        return self.client.stream(f"{self.path}/ask", question=question, **fields)

    def messages(self) -> list[dict]:
        return self.client.get(f"{self.path}/messages")

    def file_path(self, name: str) -> str:
        return f"{self.path}/files/{quote(name, safe='')}"

    def write(self, name: str, content: str | bytes) -> dict:
        return self.client.call("PUT", self.file_path(name), content=content)

    def download(self, name: str) -> bytes:
        response = self.client.http.get(self.file_path(name))
        assert response.status_code == 200, response.text
        return response.content

    def files(self) -> list[dict]:
        return self.client.get(f"{self.path}/files")

    def events(self) -> list[dict]:
        """The whole timeline, page after page."""
        page = self.client.get(f"{self.path}/timeline")
        events = page["events"]
        while page["next"] is not None:
            page = self.client.get(f"{self.path}/timeline", after=page["next"])
            events += page["events"]
        return events

    def last(self) -> int:
        """The number of the latest event."""
        return self.client.get(f"{self.path}/timeline/overview")["last"]

    def branch(self, at: int, **fields) -> "Session":
        branch = self.client.post(f"{self.path}/branches", at=at, **fields)
        return Session(self.client, branch["id"])

    def cells_at(self, seq: int) -> list[dict]:
        return self.client.get(f"{self.path}/state", at=seq)["cells"]


class Cell:
    def __init__(self, session: Session, cell_id: str):
        self.session = session
        self.client = session.client
        self.id = cell_id
        self.path = f"/api/cells/{cell_id}"

    def read(self) -> dict:
        return next(cell for cell in self.session.cells() if cell["id"] == self.id)

    def change(self, **fields) -> dict:
        return self.client.patch(self.path, **fields)

    def delete(self) -> dict:
        return self.client.delete(self.path)

    def restore(self) -> dict:
        return self.client.post(f"{self.path}/restore")

    def run(self, **fields) -> dict:
        return self.client.post(f"{self.path}/run", **fields)

    def start(self, **fields) -> Stream:
        """Runs the cell live."""
        return self.client.stream(f"{self.path}/run", **fields)

    def type(self, text: str) -> None:
        self.client.post(f"{self.path}/input", text=text)

    def end_input(self) -> None:
        self.client.post(f"{self.path}/input", eof=True)

    def stop(self) -> None:
        self.client.post(f"{self.path}/stop")

    def check(self) -> dict:
        return self.client.post(f"{self.path}/check")


def refusal(response: httpx.Response, status: int, code: str) -> str:
    """Checks that the reply is this error, and returns its message."""
    assert response.status_code == status, response.text
    error = response.json()["error"]
    assert error["code"] == code
    assert error["message"]
    return error["message"]
