"""Stands in for llama-server or whisper-server. It takes their options, demands the key or the path
that it was given, and passes each request on to a scripted server inside the test.

`StandIn` makes the launcher, whose first two arguments are its folder and that server's port.
"""

import _thread
import contextlib
import os
import socket
import sys

folder, scripted_port, *arguments = sys.argv[1:]
key = os.environ.get("LLAMA_API_KEY")


def option(name, default=None):
    return arguments[arguments.index(name) + 1] if name in arguments else default


def copy(source, target):
    with contextlib.suppress(OSError):
        while data := source.recv(65536):
            target.sendall(data)
    with contextlib.suppress(OSError):
        target.shutdown(socket.SHUT_WR)


def serve(client):
    with client:
        start = b""
        while b"\r\n\r\n" not in start and (data := client.recv(65536)):
            start += data
        method, _, rest = start.partition(b" ")
        root = option("--request-path", "").encode()
        if not rest.startswith(root + b"/"):
            client.sendall(b"HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n")
        elif key and not rest.startswith(b"/health ") and f"Bearer {key}\r".encode() not in rest:
            client.sendall(b"HTTP/1.1 401 Unauthorized\r\nContent-Length: 0\r\n\r\n")
        else:
            with socket.create_connection(("127.0.0.1", int(scripted_port))) as scripted:
                scripted.sendall(method + b" " + rest.removeprefix(root))
                _thread.start_new_thread(copy, (client, scripted))
                copy(scripted, client)


with open(f"{folder}/launches", "a") as launches:
    print(ascii((os.getpid(), arguments, dict(os.environ))), file=launches)
if os.path.exists(f"{folder}/failure"):
    with open(f"{folder}/failure") as failure:
        sys.exit(failure.read())
with socket.create_server((option("--host"), int(option("--port")))) as listener:
    while True:
        _thread.start_new_thread(serve, (listener.accept()[0],))
