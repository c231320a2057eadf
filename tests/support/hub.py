"""A model hub, and the store to which it redirects, in the Hugging Face hub's wire format.

hone = start_hone(**hub.env)
hub.next_fetch(Stall(1000))  # Or Drop, or a status. Each step serves one GET of the bytes.
hone.post("/api/weights/middle/download")
"""

import hashlib
import json
import random
import select
import threading
from collections import deque
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple

from support.waiting import POLL_SECONDS, wait_for

SIZE = 200_000
SIGNATURE = "?Policy=a%2Fb~&Key=c%3D"


def weights(seed: str, magic: bytes = b"GGUF", size: int = SIZE) -> bytes:
    return magic + random.Random(seed).randbytes(size - len(magic))


def sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


@dataclass
class Drop:
    """Sends this many bytes, and hangs up."""

    after: int


@dataclass
class Stall:
    """Sends this many bytes, and the rest once it is released, unless Hone hangs up first."""

    after: int
    released: threading.Event = field(default_factory=threading.Event)

    def release(self) -> None:
        self.released.set()


@dataclass
class Reply:
    """Answers with this instead."""

    status: int
    headers: dict[str, object] = field(default_factory=dict)
    body: bytes = b""


class Visit(NamedTuple):
    method: str
    path: str
    headers: dict[str, str]


class ScriptedHub:
    """Its catalogue has the chat models small, middle (the default) and huge, and voice."""

    def __init__(self, folder: Path):
        self.entries: dict[str, dict] = {}
        self.files: dict[str, bytes] = {}
        self.catalogue = folder / "weights.yaml"
        self.add("small", weights("small"), title="Small Tutor")
        self.add("middle", weights("middle"), title="Middle Tutor", default=True)
        self.add("huge", weights("huge"), title="Huge Tutor", memory=10**14)
        self.add("voice", weights("voice", b"lmgg"), title="Voice", kind="speech", file="voice.bin")
        self.reset()

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.hub = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=[POLL_SECONDS]).start()

    def reset(self) -> None:
        self.visits: list[Visit] = []
        self.descriptions: deque[Reply] = deque()
        self.fetches: deque[Drop | Stall | Reply] = deque()
        self.replacements: dict[str, bytes] = {}
        self.honours_ranges = True
        self.redirects = True

    def add(self, name: str, content: bytes, **fields: object) -> None:
        """Only a Hone that starts afterwards has it in its catalogue."""
        self.files[name] = content
        usual = {"repository": f"maker/{name}", "file": f"{name}.gguf", "licence": "MIT"}
        self.entries[name] = {**usual, "size": len(content), **fields}
        self.catalogue.write_text(json.dumps(self.entries))

    def content(self, name: str) -> bytes:
        return self.replacements.get(name, self.files[name])

    @property
    def env(self) -> dict[str, object]:
        return {"HONE_HUB_URL": self.url, "HONE_WEIGHTS_CATALOG": self.catalogue}

    def next_description(self, *steps: Reply) -> None:
        self.descriptions.extend(steps)

    def next_fetch(self, *steps: Drop | Stall | Reply) -> None:
        self.fetches.extend(steps)

    @property
    def ranges(self) -> list[str | None]:
        """What each GET asked for."""
        return [visit.headers.get("Range") for visit in self.visits if visit.method == "GET"]

    def close(self) -> None:
        self._server.shutdown()
        self._server.server_close()


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_) -> None:
        pass

    def send(self, reply: Reply, step: Drop | Stall | None = None) -> None:
        self.send_response(reply.status)
        for name, value in ({"Content-Length": len(reply.body)} | reply.headers).items():
            if value is not None:
                self.send_header(name, str(value))
        self.end_headers()
        if self.command == "HEAD":
            return
        cut = step.after if step else len(reply.body)
        self.wfile.write(reply.body[:cut])
        if isinstance(step, Stall) and self.outlasts(step):
            self.wfile.write(reply.body[cut:])

    def outlasts(self, stall: Stall) -> bool:
        while not stall.released.is_set():
            if select.select([self.connection], [], [], POLL_SECONDS)[0]:
                return False
        return True

    def find(self, hub: ScriptedHub) -> str | None:
        hub.visits.append(Visit(self.command, self.path, dict(self.headers)))
        for name, entry in hub.entries.items():
            source = f"/{entry['repository']}/resolve/{entry.get('revision', 'main')}/"
            if self.path in (source + entry["file"], f"/store/{name}{SIGNATURE}"):
                return name
        return None

    def do_HEAD(self) -> None:
        hub = self.server.hub
        name = self.find(hub)
        if hub.descriptions or not name:
            return self.send(hub.descriptions.popleft() if hub.descriptions else Reply(404))
        content = hub.content(name)
        tag = f'"{sha256(content)}"'
        if not hub.redirects:
            return self.send(Reply(200, {"ETag": tag}, content))
        location = f"{hub.url}/store/{name}{SIGNATURE}"
        linked = {"X-Linked-ETag": tag, "X-Linked-Size": len(content)}
        return self.send(Reply(302, {"Location": location, "ETag": '"x"', **linked}, b"Found"))

    def do_GET(self) -> None:
        hub = self.server.hub
        name = self.find(hub)
        step = hub.fetches.popleft() if hub.fetches else None
        try:
            if isinstance(step, Reply) or not name:
                self.send(step or Reply(404))
            else:
                self.send(self.bytes_of(hub.content(name), hub.honours_ranges), step)
        except ConnectionError:
            pass  # Hone has seen enough.

    def bytes_of(self, content: bytes, honours_ranges: bool) -> Reply:
        if not honours_ranges or "Range" not in self.headers:
            return Reply(200, {}, content)
        start = int(self.headers["Range"].removeprefix("bytes=").removesuffix("-"))
        span = f"bytes {start}-{len(content) - 1}/{len(content)}"
        return Reply(206, {"Content-Range": span}, content[start:])


def weight_in(listing: dict, name: str) -> dict:
    [weight] = [weight for weight in listing["weights"] if weight["id"] == name]
    return weight


def weight_of(hone, name: str) -> dict:
    return weight_in(hone.get("/api/weights"), name)


def wait_for_weight(hone, name: str, wanted) -> dict:
    return wait_for(lambda: wanted(weight := weight_of(hone, name)) and weight, f"{name} to change")


def wait_until_done(hone, name: str, done: int) -> dict:
    return wait_for_weight(hone, name, lambda weight: weight["done"] == done)


def wait_until_settled(hone, name: str) -> dict:
    moving = ("downloading", "verifying")
    return wait_for_weight(hone, name, lambda weight: weight["state"] not in moving)
