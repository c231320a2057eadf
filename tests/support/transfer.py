"""Exports, imports, and notebooks to import."""

import json
from urllib.parse import quote

from support.client import Client, Session


def export(session: Session, name: str) -> bytes:
    response = session.client.http.get(f"{session.path}/export/{name}")
    assert response.status_code == 200, response.text
    return response.content


def offer(client: Client, content: dict | str | bytes, name: str = "work.ipynb"):
    """Imports a file that may be refused."""
    body = json.dumps(content) if isinstance(content, dict) else content
    return client.http.post(f"/api/imports/{quote(name, safe='')}", content=body)


def bring(client: Client, content: dict | str | bytes, name: str = "work.ipynb"):
    """The one session that the file makes, and the notes as one text."""
    response = offer(client, content, name)
    assert response.status_code == 200, response.text
    [session] = response.json()["sessions"]
    return Session(client, session["id"]), "\n".join(response.json()["notes"])


def notebook(*cells: dict, **metadata: object) -> dict:
    return {"nbformat": 4, "nbformat_minor": 5, "metadata": metadata, "cells": list(cells)}


def markdown(source: object, **members: object) -> dict:
    return {"cell_type": "markdown", "metadata": {}, "source": source, **members}


def code(source: object, **members: object) -> dict:
    return markdown(source, cell_type="code", execution_count=None, outputs=[]) | members
