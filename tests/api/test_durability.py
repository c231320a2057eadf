"""What was acknowledged stays, and what was deleted goes."""

import contextlib
import fcntl
import itertools
import sqlite3
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from support.account import REPOSITORY
from support.client import refusal
from support.llama import Hold
from support.practice import Practice, write_exercises
from support.runs import HELLO
from support.waiting import wait_for


def everything(session):
    return session.read(), session.cells(), session.files(), session.messages(), session.events()


def files_holding(folder, text):
    files = [path for path in folder.rglob("*") if path.is_file()]
    return [path for path in files if text.encode() in path.read_bytes()]


def rewrite_in_format(hone, version):
    """Moves a stopped server to a database of an older format, with all that fits in that."""
    newer, hone.data = hone.data / "hone.db", hone.account.new_folder()
    with contextlib.closing(sqlite3.connect(hone.data / "hone.db")) as old, old:
        for migration in sorted((REPOSITORY / "src/store/migrations").iterdir())[:version]:
            old.executescript(migration.read_text())
        old.execute(f"PRAGMA user_version = {version}")
        old.execute("ATTACH ? AS newer", [str(newer)])
        tables = old.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        for (table,) in tables:
            columns = ", ".join(row[1] for row in old.execute(f"PRAGMA main.table_info({table})"))
            old.execute(f"INSERT INTO main.{table} SELECT {columns} FROM newer.{table}")


@pytest.mark.parametrize("ending", ["stop", "kill"])
def test_a_whole_session_is_there_after_a_restart(start_hone, llama, ending):
    hone = start_hone(**llama.env)
    session = hone.new_session(title="Übung")
    session.change(options={"arguments": "a b"})
    session.run('größe = "🙂"; print(größe + 1)')
    session.run(HELLO["c"], "c")
    session.add("# Notes", kind="note", position=0)
    deleted = session.add("undo me")
    deleted.delete()
    session.write("data.csv", "1,2\n")
    session.ask("Why?", mode="direct").finish()
    before = everything(session)

    getattr(hone, ending)()
    hone.start()

    assert everything(session) == before
    assert deleted.restore()["content"] == "undo me"
    assert session.run("open('data.csv').read()")["value"] == r"'1,2\n'"


def test_a_database_of_the_first_format_opens_whole(start_hone, llama):
    hone = start_hone(**llama.env)
    session = hone.new_session(title="Old work")
    session.write("data.csv", "1,2\n")
    session.run("print(open('data.csv').read() * 500)")
    session.ask("Why?").finish()
    before = everything(session)
    before[3][-1]["docs"] = None  # The first format kept no references with a reply.
    hone.stop()

    rewrite_in_format(hone, 1)
    hone.start()

    assert everything(session) == before
    assert [cell["origin"] for cell in session.cells()] == ["learner"]
    assert hone.post(f"{session.path}/checklist", text="New")["position"] == 0
    assert hone.get("/api/progress")["recent"] == []


def test_a_checklist_from_before_handouts_opens_whole(hone):
    session = hone.new_session(exercise_id="parcel-postage")
    path = f"{session.path}/checklist"
    hone.post(path, text="Mine", status="done")
    before = hone.get(path)
    hone.stop()

    rewrite_in_format(hone, 5)
    with contextlib.closing(sqlite3.connect(hone.data / "hone.db")) as old, old:
        old.executescript("""
            DROP TABLE handouts; DROP TABLE deadlines; DROP TABLE checks;
            ALTER TABLE items DROP quote; ALTER TABLE items DROP place;
            ALTER TABLE item_versions RENAME proved TO checked;
            UPDATE item_versions SET checked = origin = 'exercise';
            ALTER TABLE item_versions DROP origin; ALTER TABLE item_versions DROP part;
            ALTER TABLE item_versions DROP cell_ids;
            PRAGMA user_version = 4;
        """)
    hone.start()

    assert hone.get(path) == before
    assert {item["origin"] for item in before} == {"exercise", "learner"}


def test_a_history_from_before_lanes_gains_them_and_keeps_its_versions(start_hone, account):
    hone = start_hone(HONE_EXERCISES_DIR=write_exercises(account.new_folder()))
    session = Practice(hone, "t-above")
    session.do("check")
    session.do("hint")
    session.change(mode="direct")
    session.run("1 / 0")
    long = session.add("#" * 2000)
    long.run()
    before = session.events()
    assert {event["lane"] for event in before} >= {"edit", "run", "error", "hint", "mode"}
    hone.stop()

    # Each version was its difference from a blob, and not from the version before.
    rewrite_in_format(hone, 5)
    with contextlib.closing(sqlite3.connect(hone.data / "hone.db")) as old, old:
        for seq, middle in enumerate([b"ab", b"c"], start=len(before) + 1):
            old.execute(
                "INSERT INTO events (session_id, seq, time, type, payload) "
                "VALUES (?, ?, ?, 'cell_edited', json_object('cell_id', ?))",
                [session.id, seq, before[-1]["time"], long.id],
            )
            old.execute(
                "INSERT INTO cell_versions SELECT cell_id, ?, kind, language, base, 1, ?, 2 "
                "FROM cell_versions WHERE cell_id = ? ORDER BY seq LIMIT 1",
                [seq, middle, long.id],
            )
    hone.start()

    long.change(content="#cd##")
    events = session.events()
    assert events[: len(before)] == before
    texts = [event["payload"]["content"] for event in events[len(before) :]]
    assert texts == ["#ab##", "#c##", "#cd##"]


def test_a_command_does_not_change_the_format_under_an_older_server(hone, account):
    hone.new_session(title="Old work")
    hone.stop()
    rewrite_in_format(hone, 5)
    with open(hone.data / "lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        refused = account.command("export", "--list", "--data", hone.data)
    assert (refused.returncode, "An older Hone is running" in refused.stderr) == (2, True)
    assert "Old work" in account.command("export", "--list", "--data", hone.data).stdout


def test_a_kill_amid_saves_loses_none_that_was_acknowledged(hone):
    session = hone.new_session()
    cell = session.add("0")
    saved = []

    def keep_saving(http):
        with contextlib.suppress(httpx.TransportError):
            for number in itertools.islice(itertools.count(1), 20_000):
                http.patch(cell.path, json={"content": str(number)}).raise_for_status()
                saved.append(number)

    with (
        httpx.Client(base_url=hone.url, headers=hone.http.headers, trust_env=False) as http,
        ThreadPoolExecutor(1) as tab,
    ):
        saving = tab.submit(keep_saving, http)
        wait_for(lambda: len(saved) >= 30 or saving.done(), "some saves")
        hone.kill()
        saving.result()
    hone.start()

    latest = int(cell.read()["content"])
    assert latest in (saved[-1], saved[-1] + 1)
    edits = [event for event in session.events() if event["type"] == "cell_edited"]
    assert [int(event["payload"]["content"]) for event in edits] == list(range(1, latest + 1))


def test_a_kill_during_a_run_and_a_reply_leaves_neither_stuck(start_hone, llama):
    hone = start_hone(**llama.env)
    session = hone.new_session()
    cell = session.add("input()")
    llama.reply("Half a thought.\n", Hold())
    with cell.start() as run, session.ask("Why?") as reply:
        run.until_status("waiting")
        reply.until_text("Half")
        hone.kill()
    hone.start()

    question, *replies = session.messages()
    assert question["content"] == "Why?"
    assert [reply["status"] for reply in replies] in ([], ["failed"])
    assert cell.run(stdin="again\n")["value"] == "'again'"
    assert session.ask("And now?").finish()["done"]


def test_a_deleted_session_leaves_no_text_in_the_data_folder(start_hone, llama):
    hone = start_hone(**llama.env, HONE_CACHE_DIR=None)
    kept = hone.new_session()
    kept.write("shared.txt", "text in both sessions")
    doomed = hone.new_session(title="SECRET title")
    doomed.change(options={"arguments": "SECRET"})
    doomed.write("shared.txt", "text in both sessions")
    doomed.write("SECRET.txt", "SECRET file " * 5000)
    doomed.add("'SECRET first draft'").change(content="'second draft'")
    doomed.add("SECRET note", kind="note").delete()
    doomed.run("print('secret output'.upper())")
    doomed.run('#include <stdio.h>\nint main(void) { puts("SECRET program"); }', "c")
    llama.reply("SECRET reply")
    doomed.ask("SECRET question").finish()
    assert files_holding(hone.data, "SECRET")

    hone.delete(doomed.path)

    assert files_holding(hone.data, "SECRET") == []
    refusal(hone.http.get(doomed.path), 404, "not_found")
    assert [each["id"] for each in hone.get("/api/sessions")] == [kept.id]
    assert kept.download("shared.txt") == b"text in both sessions"


def test_a_database_that_cannot_be_written_is_reported_and_recovers(hone):
    cell = hone.new_session().add("saved")
    with contextlib.closing(sqlite3.connect(hone.data / "hone.db")) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        refusal(hone.http.patch(cell.path, json={"content": "refused"}), 500, "storage")
        assert cell.read()["content"] == "saved"
    assert cell.change(content="accepted")["content"] == "accepted"
