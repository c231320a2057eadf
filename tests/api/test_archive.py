"""The JSON archive: nothing is lost on the way out and in, and nothing damaged gets in."""

import copy
import json
import random

import pytest

from support.client import Cell, Session, refusal
from support.history import RandomEditor, live_state, past_state, without_ids
from support.homework import RIGHT, WRONG, Homework
from support.practice import RIGHT as RIGHT_ANSWER
from support.practice import WRONG as WRONG_ANSWER
from support.practice import Practice, write_exercises

IMPORT = "/api/imports/work.json"


@pytest.fixture(scope="module")
def exercises(account):
    return write_exercises(account.new_folder())


@pytest.fixture(scope="module")
def source(start_shared_hone, shared_llama, exercises):
    return start_shared_hone(HONE_EXERCISES_DIR=exercises, **shared_llama.env)


@pytest.fixture(scope="module")
def target(start_shared_hone, exercises):
    return start_shared_hone(HONE_EXERCISES_DIR=exercises)


def export(session):
    return session.client.get(f"{session.path}/export/archive")


def bring(hone, archive):
    return [
        Session(hone, each["id"]) for each in hone.call("POST", IMPORT, json=archive)["sessions"]
    ]


def undated(archive):
    return {**archive, "exported": None}


def do_homework(hone):
    homework = Homework.start(hone)
    homework.confirm_all()
    cell = homework.add(WRONG)
    homework.run_checks()
    homework.ask("Why?").finish()
    cell.change(content=RIGHT)
    homework.run_checks()
    hone.call("PUT", f"{homework.path}/deadline", json={"time": "2031-04-01T12:00:00Z"})
    return homework


def do_exercise(hone):
    practice = Practice(hone, "t-above")
    practice.submit(WRONG_ANSWER)
    practice.do("hint")
    for _ in range(3):
        practice.ask("Help").finish()
    practice.submit(RIGHT_ANSWER)
    return practice


@pytest.mark.parametrize("seed", range(10, 13))
def test_export_then_import_changes_nothing(source, target, seed):
    session = source.new_session()
    editor = RandomEditor(session, seed)
    for _ in range(60):
        editor.step()
    archive = export(session)

    [imported] = bring(target, archive)
    assert undated(export(imported)) == undated(archive)
    assert imported.read() == session.read()
    assert imported.events() == session.events()
    assert live_state(imported) == live_state(session)
    assert target.get(f"{imported.path}/annotations") == source.get(f"{session.path}/annotations")
    for seq in range(1, session.last(), 7):
        assert past_state(imported, seq) == past_state(session, seq), f"after event {seq}"


def test_homework_arrives_with_its_handout_checks_and_ticks(source, target):
    homework = do_homework(source)
    [imported] = bring(target, export(homework))
    for part in ("homework", "handout", "hand-in"):
        assert target.get(f"{imported.path}/{part}") == source.get(f"{homework.path}/{part}")
    original = f"{homework.path}/handout/original"
    assert target.http.get(original).content == source.http.get(original).content


def test_everything_moves_to_another_machine_with_the_progress(start_hone, llama, exercises):
    old = start_hone(HONE_EXERCISES_DIR=exercises, **llama.env)
    new = start_hone(HONE_EXERCISES_DIR=exercises)
    practice = do_exercise(old)
    branch = practice.branch(practice.last())
    archive = old.get("/api/export/archive")

    bring(new, archive)
    assert undated(new.get("/api/export/archive")) == undated(archive)
    for path in ("/api/sessions", f"{practice.path}/practice", f"{branch.path}/branches"):
        assert new.get(path) == old.get(path)
    recent = new.get("/api/progress")["recent"]
    assert recent == old.get("/api/progress")["recent"] != []

    bring(new, archive)
    assert len(new.get("/api/sessions")) == 4
    assert len(new.get("/api/progress")["recent"]) == len(recent), "a solve counts once"


def test_the_sessions_that_students_hand_in_stay_apart(source, start_hone, exercises):
    teacher = start_hone(HONE_EXERCISES_DIR=exercises)
    honest, helped = (Practice(source, "t-above", fresh=True) for _ in range(2))
    helped.ask(None, action="solution", confirm=True).finish()
    honest.submit(RIGHT_ANSWER)
    assert "Other sessions" in source.get(f"{honest.path}/summary")["statement"]

    for session in (honest, helped):
        bring(teacher, export(session))
    assert "Other sessions" not in teacher.get(f"{honest.path}/summary")["statement"]
    assert teacher.get("/api/progress")["recent"] == []
    assert Practice(teacher, "t-above").id not in (honest.id, helped.id)
    kept = teacher.get("/api/export/archive")["sessions"]
    assert [session["guest"] for session in kept] == [True, True, False]


def test_importing_a_session_that_is_here_makes_a_copy_and_leaves_it_alone(source):
    homework = do_homework(source)
    archive, before = export(homework), live_state(homework)
    [imported] = bring(source, archive)
    assert imported.id != homework.id
    assert without_ids(live_state(imported)) == without_ids(before)
    Cell(imported, imported.cells()[0]["id"]).change(content="changed")
    assert live_state(homework) == before


def test_an_archive_survives_being_indented_and_sorted(source, target):
    session = source.new_session()
    session.run("print('größe')")
    text = json.dumps(export(session), indent=2, sort_keys=True).replace("\n", "\r\n")
    target.call("POST", IMPORT, content=text)
    assert Session(target, session.id).cells() == session.cells()


def edit_text(archive):
    archive["sessions"][0]["events"][1]["payload"]["content"] = "print(2)"


def unsigned(change):
    def apply(archive):
        del archive["checksum"]
        change(archive["sessions"][0])

    return apply


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda archive: archive.update(version=2), "newer Hone"),
        (lambda archive: archive.pop("sessions"), "sessions"),
        (edit_text, "checksum"),
        (unsigned(lambda session: session["events"].pop(1)), "Event 2: It names a cell"),
        (unsigned(lambda session: session["events"][2]["payload"].update(edit=[99, 0, ""])), "fit"),
        (unsigned(lambda session: session["events"][3]["payload"].update(name="../x")), "Event 4"),
        (unsigned(lambda session: session["blobs"].clear()), "content is missing"),
        (unsigned(lambda session: session.update(id="'; DROP")), "An id"),
    ],
)
def test_a_damaged_or_newer_archive_is_refused_with_the_cause(source, target, damage, cause):
    session = source.new_session()
    session.add("print(1)").change(content="print(11)")
    session.write("a.txt", "text")
    archive = export(session)
    damage(archive)
    before = target.get("/api/sessions")
    assert cause in refusal(target.http.post(IMPORT, json=archive), 400, "invalid")
    assert target.get("/api/sessions") == before


def test_one_bad_session_keeps_the_good_ones_out(source, target):
    archive, other = export(source.new_session()), export(source.new_session())
    del archive["checksum"]
    archive["sessions"].append({**other["sessions"][0], "events": []})
    before = target.get("/api/sessions")
    assert "Session 2" in refusal(target.http.post(IMPORT, json=archive), 400, "invalid")
    assert target.get("/api/sessions") == before


def list_members(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key)
            yield from list_members(value[key], (*path, key))


def spoil(archive, path, chance):
    """A copy in which that member is missing or is something else."""
    spoiled = holder = copy.deepcopy(archive)
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = chance.choice([None, -1, 2**62, 0.5, True, "", "odd", [], [None], {}])
    if chance.random() < 0.3:
        del holder[path[-1]]
    return spoiled


READERS = """
    cells messages checklist files timeline timeline/scores state homework handout hand-in practice
    summary deadline.ics export/archive export/report export/notebook export/progsnap2
"""


@pytest.mark.parametrize("work", [do_homework, do_exercise])
def test_a_spoiled_archive_is_refused_whole_or_makes_a_session_that_opens(source, target, work):
    archive = export(work(source))
    del archive["checksum"]
    chance = random.Random(8)
    for path in chance.sample(list(list_members(archive)), 25):
        before = target.get("/api/sessions")
        reply = target.http.post(IMPORT, json=spoil(archive, path, chance))
        if reply.status_code != 200:
            assert reply.status_code in (400, 413), f"{path}: {reply.text}"
            assert target.get("/api/sessions") == before
            continue
        for session in reply.json()["sessions"]:
            for reader in READERS.split():
                opened = target.http.get(f"/api/sessions/{session['id']}/{reader}")
                assert opened.status_code < 500, f"{path}, {reader}: {opened.text}"
