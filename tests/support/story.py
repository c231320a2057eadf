"""Reading a session's summary, and making its history seem to have taken time."""

import contextlib
import sqlite3
from datetime import datetime, timedelta

from support.client import Cell, Session
from support.waiting import wait_for

START = datetime(2031, 3, 4, 9, 0)


def scores(session: Session) -> dict:
    return session.client.get(f"{session.path}/timeline/scores")


def summary(session: Session) -> dict:
    return session.client.get(f"{session.path}/summary")


def write_up(session: Session) -> dict:
    """Has one written, and waits for its end."""
    session.client.post(f"{session.path}/summary/write-up")
    wait_for(lambda: summary(session)["write_up"]["status"] != "running", "the write-up")
    return summary(session)["write_up"]


def try_out(cell: Cell, *versions: str) -> None:
    for code in versions:
        cell.change(content=code)
        cell.run()


def answer(body: str) -> str:
    """To the exercise `t-above`."""
    return f"def above(scores, limit):\n    return {body}\n"


def set_times(session: Session, minutes: dict[int, float]) -> None:
    """Puts each of these events, and those up to the next of them, so many minutes after START."""
    with contextlib.closing(sqlite3.connect(session.client.data / "hone.db")) as database, database:
        for seq, offset in sorted(minutes.items()):
            time = (START + timedelta(minutes=offset)).isoformat(timespec="milliseconds")
            database.execute(
                "UPDATE events SET time = ? WHERE session_id = ? AND seq >= ?",
                [f"{time}Z", session.id, seq],
            )
