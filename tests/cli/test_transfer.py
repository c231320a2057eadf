"""`hone export` and `hone import`, beside a running server."""

import json

import pytest

from support.client import Session, refusal
from support.practice import HIDDEN_VALUE, SOLUTION_MARK, Practice, write_exercises
from support.transfer import code, export, notebook


@pytest.fixture
def folder(account):
    return account.new_folder()


@pytest.fixture
def command(account, shared_hone, folder):
    return lambda *words: account.command(*words, "--data", shared_hone.data, cwd=folder)


def test_a_session_is_saved_under_a_safe_name_that_replaces_nothing(command, session, folder):
    session.change(title="../Größe: C++ <1>")
    session.add("print(1)")
    names = ["Größe-C++-1.ipynb", "Größe-C++-1-2.ipynb"]
    assert command("export", "latest", "-f", "notebook").stdout == f"Saved {names[0]}\n"
    saved = command("export", "../GRÖSSE: c++ <1>", "--format", "notebook", "--json")
    assert json.loads(saved.stdout) == {"path": names[1], "format": "notebook"}
    assert sorted(path.name for path in folder.iterdir()) == sorted(names)
    download = session.client.http.get(f"{session.path}/export/notebook")
    assert download.content == (folder / names[0]).read_bytes()
    assert download.headers["Content-Disposition"].endswith("''Gr%C3%B6%C3%9Fe-C%2B%2B-1.ipynb")


def test_the_outputs_name_gives_the_format(command, session, folder):
    (folder / "out.ipynb").write_text("replaced")
    command("export", session.id, "-o", "out.ipynb")
    assert json.loads((folder / "out.ipynb").read_text())["nbformat"] == 4
    for name, kind in {"a.MD": "report", "a.ai-use.md": "statement"}.items():
        saved = command("export", session.id, "-o", name, "--json")
        assert json.loads(saved.stdout)["format"] == kind
    everything = json.loads(command("export", "-o", "-").stdout)
    assert session.id in [each["id"] for each in everything["sessions"]]


def test_each_file_is_imported_or_refused_by_itself(command, shared_hone, folder):
    (folder / "good.ipynb").write_text(json.dumps(notebook(code("%time 1"))))
    (folder / "bad.ipynb").write_text("{")
    result = command("import", "bad.ipynb", "good.ipynb", "--json")
    assert result.returncode == 2 and "bad.ipynb: The file is cut short" in result.stderr
    imported = json.loads(result.stdout)
    [session], [note] = imported["sessions"], imported["notes"]
    assert Session(shared_hone, session["id"]).read()["title"] == "good" and "Magics" in note
    assert f"{session['id']}  " in command("export", "--list").stdout


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["nothing"], 'no session "nothing"'),
        (["twin"], "Give one's id"),
        (["-f", "notebook"], "one session"),
        (["latest", "-f", "pdf"], "progsnap2"),
        (["latest", "-o", "work.pdf"], "--format"),
        (["latest", "-o", "missing/out.json"], "Cannot write missing/out.json"),
    ],
)
def test_wrong_use_names_the_cause_and_writes_nothing(command, shared_hone, folder, words, cause):
    for _ in range(2):
        shared_hone.new_session(title="Twin")
    result = command("export", *words)
    assert (result.returncode, list(folder.iterdir())) == (2, [])
    assert cause in result.stderr


def test_a_missing_session_is_not_found_in_any_format(shared_hone):
    for name in ("archive", "report", "statement", "replay", "notebook", "progsnap2", "flashcards"):
        reply = shared_hone.http.get(f"/api/sessions/gone/export/{name}")
        assert "no session" in refusal(reply, 404, "not_found")


def test_an_exercises_report_and_replay_show_what_it_asks(account, start_hone, folder):
    exercises = write_exercises(folder / "exercises")
    hone = start_hone(HONE_EXERCISES_DIR=exercises)
    asked = {"t-above": "Count the scores greater than the limit.", "t-guess": "print(42 * 101)"}
    for name, question in asked.items():
        work = Practice(hone, name)
        for kind in ("report", "replay"):
            text = export(work, kind).decode()
            assert question in text
            assert not any(secret in text for secret in (HIDDEN_VALUE, SOLUTION_MARK, "4242\\nok"))
            words = ("export", work.id, "-f", kind, "-o", "-", "--data", hone.data)
            assert account.command(*words, HONE_EXERCISES_DIR=exercises).stdout == text
            without = account.command(*words)
            assert without.returncode == 0 and question not in without.stdout
