"""The event log as a ProgSnap2 data set."""

import csv
import io
import zipfile
from datetime import datetime

import pytest

from support.client import Session
from support.history import RandomEditor
from support.homework import WRONG as WRONG_HOMEWORK
from support.homework import Homework
from support.practice import HIDDEN_VALUE, KNOWN_MISTAKE, RIGHT, Practice, write_exercises
from support.transfer import export

# What version 1.0 of the specification requires.
EVERY_ROW = "EventType EventID CodeStateID SubjectID ToolInstances"
MESSAGE = "ParentEventID CodeStateSection CompileMessageType CompileMessageData SourceLocation"
REQUIRED = {
    "Session.Start": "SessionID",
    "File.Create": "CodeStateSection",
    "File.Delete": "CodeStateSection",
    "File.Save": "CodeStateSection",
    "File.Rename": "CodeStateSection DestinationCodeStateSection",
    "File.Edit": "CodeStateSection EditType",
    "Compile": "CodeStateSection CompileResult",
    "Compile.Error": MESSAGE,
    "Compile.Warning": MESSAGE,
    "Submit": "",
    "Run.Program": "ExecutionResult",
    "Run.Test": "ExecutionID TestID ExecutionResult",
    "Intervention": "EventInitiator InterventionCategory InterventionType InterventionMessage",
}


class DataSet:
    """Reading one checks it."""

    def __init__(self, packed: bytes):
        self.zip = zipfile.ZipFile(io.BytesIO(packed))
        self.events = self.table("MainTable.csv")
        self.states = {row["CodeStateID"]: row for row in self.table("CodeStates/CodeStates.csv")}
        metadata = {row["Property"]: row["Value"] for row in self.table("DatasetMetadata.csv")}
        assert metadata["CodeStateRepresentation"] == "Table"
        ids = [row["EventID"] for row in self.events]
        assert len(set(ids)) == len(ids)
        for row in self.events:
            required = "" if row["EventType"].startswith("X-") else REQUIRED[row["EventType"]]
            assert all(row[column] for column in f"{EVERY_ROW} {required}".split()), row
            assert row["CodeStateID"] in self.states
            assert row["ParentEventID"] in ("", *ids)
            assert datetime.fromisoformat(row["ClientTimestamp"]).tzinfo

    def table(self, name):
        text = io.StringIO(self.zip.read(name).decode(), newline="")
        rows = list(csv.DictReader(text, strict=True))
        fields = [field for row in rows for field in row.values()]
        assert [field for field in fields if field.lstrip().startswith(tuple("=+-@"))] == []
        return rows

    def pick(self, kind, *columns):
        rows = [row for row in self.events if row["EventType"] == kind]
        return [tuple(row[column] for column in columns) for row in rows]

    def code(self, state_id):
        state = self.states[state_id]
        return state["Code"][state["X-Escaped"] == "true" :]

    def resource(self, address):
        return self.zip.read(address.removeprefix("file:")).decode()


@pytest.fixture(scope="module")
def shared_hone(start_shared_hone, account):
    return start_shared_hone(HONE_EXERCISES_DIR=write_exercises(account.new_folder()))


def test_edits_and_runs_become_their_events(session):
    cell = session.add("x = 1\nprint(x")
    cell.run()
    cell.change(content="x = 1\nprint(x)")
    cell.run()
    cell.change(content="x = 1\nprint(y)")
    cell.run()
    cell.change(content="x = 1")
    data = DataSet(export(session, "progsnap2"))

    assert data.pick("File.Edit", "EditType", "SourceLocation") == [
        ("Insert", "Text:2:8"),
        ("Replace", "Text:2:7"),
        ("Delete", "Text:1:6"),
    ]
    assert data.pick("Compile", "CompileResult") == [("Error",), ("Success",), ("Success",)]
    [(kind, place)] = data.pick("Compile.Error", "CompileMessageType", "SourceLocation")
    assert kind.startswith("python.syntax") and place.startswith("Text:2:")
    _, fine, failed = data.pick(
        "Run.Program", "ExecutionResult", "CodeStateID", "ProgramOutput", "ProgramErrorOutput"
    )
    assert (fine[0], data.code(fine[1]), data.resource(fine[2])) == (
        "Success",
        "x = 1\nprint(x)",
        "1\n",
    )
    assert failed[0] == "Error" and "NameError" in data.resource(failed[3])


def test_checks_are_submissions_with_tests_and_hints_are_interventions(shared_hone):
    practice = Practice(shared_hone, "t-above")
    practice.submit(KNOWN_MISTAKE)
    practice.do("hint")
    practice.submit(RIGHT)
    data = DataSet(export(practice, "progsnap2"))

    assert data.pick("Submit", "ProblemID", "Attempt", "Score", "X-Diagnostic") == [
        ("t-above", "1", "0.5", "off-by-one"),
        ("t-above", "2", "1", ""),
    ]
    (execution, state), _ = data.pick("Submit", "ExecutionID", "CodeStateID")
    assert data.code(state) == KNOWN_MISTAKE
    assert data.pick("Run.Test", "ExecutionID", "TestID", "ExecutionResult")[:2] == [
        (execution, "t-above/visible-1", "Success"),
        (execution, "t-above/hidden-1", "TestFailed"),
    ]
    assert data.pick("Intervention", "InterventionMessage") == [("Keep a count.",)]
    everything = "".join(map(data.resource, data.zip.namelist()))
    assert HIDDEN_VALUE not in everything and "at the limit?" not in everything


def test_homework_in_a_file_is_checked_as_that_file(shared_hone):
    homework = Homework.start(shared_hone)
    homework.confirm_all()
    homework.write("tides.py", WRONG_HOMEWORK)
    homework.run_checks()
    data = DataSet(export(homework, "progsnap2"))
    [(state, score)] = data.pick("Submit", "CodeStateID", "Score")
    assert (data.code(state), score) == (WRONG_HOMEWORK, "0")
    assert data.pick("File.Create", "CodeStateSection", "CodeStateID")[-1] == ("tides.py", state)


def test_no_field_is_a_formula_and_code_comes_back_whole(session):
    texts = ["=1+1", "@cache\ndef f(): ...", "\n -1", '"a",\r\n"b"', "'=kept'"]
    session.change(title="=SUM(A1)")
    session.write("+x.py", "pass")
    for text in texts:
        session.add(text)
    data = DataSet(export(session, "progsnap2"))
    assert [data.code(state) for (state,) in data.pick("File.Create", "CodeStateID")][1:] == texts
    assert data.pick("X-session_renamed", "X-Text") == [("'=SUM(A1)",)]


def test_each_edit_of_a_random_history_has_the_text_of_its_time(session):
    editor = RandomEditor(session, 8)
    for _ in range(60):
        editor.step()
    data = DataSet(export(session, "progsnap2"))
    edits = data.pick("File.Edit", "CodeStateID", "CodeStateSection")
    assert len(edits) > 5
    for state, section in edits:
        cells = session.cells_at(int(state.rpartition("-")[2]))
        assert [data.code(state)] == [cell["content"] for cell in cells if cell["id"] in section]


def test_all_sessions_together_hold_a_branchs_shared_past_once(shared_hone, session):
    session.add("shared = 1")
    branch = session.branch(session.last())
    shared_hone.patch(f"/api/cells/{branch.cells()[0]['id']}", content="shared = 2")
    data = DataSet(shared_hone.http.get("/api/export/progsnap2").content)

    def kinds(of: Session, data: DataSet):
        rows = [row for row in data.events if row["SessionID"] == of.id]
        return [row["EventType"] for row in rows if not row["EventType"].startswith("X-")]

    assert kinds(session, data) == ["Session.Start", "File.Create"]
    assert kinds(branch, data) == ["File.Edit"]
    alone = DataSet(export(branch, "progsnap2"))
    assert kinds(branch, alone) == ["Session.Start", "File.Create", "File.Edit"]
