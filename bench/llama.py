"""Model servers for the benchmarks of the tutor, and a learner who asks them things."""

from __future__ import annotations

import argparse
import contextlib
import json
import socket
import subprocess
import threading
import time
import urllib.request
from collections.abc import Iterator
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from runner import EXERCISES, Server

LOADING_SECONDS = 300
LANGUAGES = {".py": "python", ".c": "c", ".cpp": "cpp"}

direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def parse_arguments(parser: argparse.ArgumentParser) -> argparse.Namespace:
    parser.add_argument("model", help="a chat model's GGUF file")
    parser.add_argument("--llama-server", default="llama-server")
    parser.add_argument("--hone", default="build/hone")
    return parser.parse_args()


def call(url: str, body: object = None) -> Any:
    with direct.open(url, None if body is None else json.dumps(body).encode()) as reply:
        return json.load(reply)


@contextlib.contextmanager
def llama_serving(arguments: argparse.Namespace, *flags: str) -> Iterator[str]:
    """Gives its URL. It keeps no prompt but each slot's last, so that a cold one is cold."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    url = f"http://127.0.0.1:{port}"
    command = [arguments.llama_server, "--model", arguments.model, "--port", str(port)]
    command += ["--seed", "1", "--cache-ram", "0", *flags]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as job:
        try:
            for _ in range(LOADING_SECONDS):
                time.sleep(1)
                with contextlib.suppress(OSError):
                    call(f"{url}/health")
                    break
                if job.poll() is not None:
                    raise SystemExit(f"This failed: {' '.join(command)}")
            yield url
        finally:
            job.kill()


class Quiet(BaseHTTPRequestHandler):
    """What a server that stands in for llama-server builds on."""

    def log_message(self, *_: object) -> None:
        pass

    def read_request(self) -> Any:
        return json.loads(self.rfile.read(int(self.headers["Content-Length"])))

    def begin_reply(self) -> None:
        self.send_response(200)
        self.end_headers()


@contextlib.contextmanager
def listening(handler: type[Quiet]) -> Iterator[str]:
    """Gives its URL."""
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


@dataclass
class Reply:
    """Times are in seconds from the question."""

    evidence_at: float = 0
    first_words_at: float = 0
    last: dict[str, Any] = field(default_factory=dict)


class Learner:
    """Has just checked one of the built-in exercises' known mistakes, or "starter.c"."""

    def __init__(self, server: Server, mistake: str):
        path = EXERCISES / mistake.replace("/", "/mistakes/")
        self.server = server = server.another()  # Hone closes a connection that has been idle.
        self.exercise = mistake.partition("/")[0]
        self.language = LANGUAGES[path.suffix]
        opening = {"exercise_id": self.exercise, "language": self.language}
        self.path = "/api/sessions/" + server.call("POST", "/api/sessions", opening)["id"]
        cell = server.call("GET", f"{self.path}/practice")["cell_id"]
        if path.stem != "starter":
            server.call("PATCH", f"/api/cells/{cell}", {"content": path.read_text()})
        server.call("POST", f"{self.path}/practice/check")

    def ask(self, question: str) -> Reply:
        reply, start = Reply(), time.perf_counter()
        for event in self.server.another().stream(f"{self.path}/ask", {"question": question}):
            reply.last = event
            if "evidence" in event:
                reply.evidence_at = time.perf_counter() - start
            if "delta" in event and not reply.first_words_at:
                reply.first_words_at = time.perf_counter() - start
        if "error" in reply.last:
            raise SystemExit(f"The tutor failed: {reply.last['error']['message']}")
        return reply
