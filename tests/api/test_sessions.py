"""Sessions and their cells, without running anything."""

from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta

from support.client import refusal


def contents(session):
    cells = session.cells()
    assert [cell["position"] for cell in cells] == list(range(len(cells)))
    return "".join(cell["content"] for cell in cells)


def test_a_new_session_is_empty_socratic_and_titled(session):
    fields = session.read()
    assert fields["title"]
    assert (fields["mode"], fields["cell_count"]) == ("socratic", 0)
    assert datetime.fromisoformat(fields["created"]).utcoffset() == timedelta(0)
    assert fields["options"] == {
        "c_standard": "c17",
        "cpp_standard": "c++17",
        "flags": "",
        "arguments": "",
    }
    assert session.cells() == session.files() == session.messages() == []


def test_sessions_are_listed_with_the_latest_changed_first(hone):
    assert hone.get("/api/sessions") == []
    first, second, _ = (hone.new_session(title=title) for title in ("one", "two", "three"))
    second.change(title="Übung 2 🙂")
    first.add("x = 1")
    listed = [(each["title"], each["cell_count"]) for each in hone.get("/api/sessions")]
    assert listed == [("one", 1), ("Übung 2 🙂", 0), ("three", 0)]


def test_changing_one_option_keeps_the_others(session):
    session.change(options={"flags": "-DN=3"})
    options = session.change(options={"c_standard": "c99"})["options"]
    assert (options["flags"], options["c_standard"]) == ("-DN=3", "c99")


def test_a_cell_is_python_code_unless_told_otherwise(shared_hone, session):
    cell = shared_hone.post(f"{session.path}/cells", content="x = 1")
    assert (cell["language"], cell["kind"], cell["last_run"]) == ("python", "code", None)
    assert cell["session_id"] == session.id
    assert session.cells() == [cell]


def test_a_cell_keeps_its_text_exactly(session):
    text = '\tgröße = "🙂"  \r\n\u2028"\\u0041" \'; DROP TABLE cells; --\n\n'
    assert session.add(text).read()["content"] == text


def test_an_edit_changes_only_what_it_names(session):
    cell = session.add("int x;", "c")
    assert cell.change(language="cpp")["content"] == "int x;"
    changed = cell.change(kind="note")
    assert (changed["language"], changed["kind"]) == ("cpp", "note")


def test_cells_are_inserted_and_moved_by_position(session):
    a, _, c = (session.add(letter) for letter in "abc")
    session.add("x", position=1)
    assert contents(session) == "axbc"
    c.change(position=0)
    assert contents(session) == "caxb"
    a.change(position=3)
    assert contents(session) == "cxba"


def test_a_deleted_cell_comes_back_where_it_was_with_its_result(shared_hone, session):
    _, b, _ = (session.add(digit) for digit in "123")
    b.run()
    before = b.read()
    assert b.delete()["content"] == "2"
    assert contents(session) == "13"
    refusal(shared_hone.http.patch(b.path, json={"content": "x"}), 404, "not_found")
    assert b.restore() == before
    assert contents(session) == "123"


def test_a_cell_whose_place_is_gone_is_restored_at_the_end(session):
    _, b, c = (session.add(letter) for letter in "abc")
    c.delete()
    b.delete()
    c.restore()
    assert contents(session) == "ac"


def test_only_a_real_change_makes_a_new_revision(session):
    session.add("other")
    cell = session.add("a")
    first = cell.read()["revision"]
    assert cell.change(position=0)["revision"] == first
    assert cell.change(content="a")["revision"] == first
    assert cell.change(content="b", revision=first)["revision"] != first


def test_of_tabs_that_save_the_same_revision_at_once_one_wins(shared_hone, session):
    cell = session.add("original")
    revision = cell.read()["revision"]

    def save(tab):
        return shared_hone.http.patch(cell.path, json={"content": tab, "revision": revision})

    with ThreadPoolExecutor(6) as tabs:
        winner, *losers = sorted(tabs.map(save, "abcdef"), key=lambda reply: reply.status_code)
    assert cell.read()["content"] == winner.json()["content"]
    for loser in losers:
        refusal(loser, 409, "conflict")


def test_cells_added_at_once_each_get_a_place(session):
    with ThreadPoolExecutor(6) as tabs:
        list(tabs.map(session.add, "abcdefghijklmnopqrstuvwx"))
    assert "".join(sorted(contents(session))) == "abcdefghijklmnopqrstuvwx"


def test_a_note_cannot_be_run(shared_hone, session):
    note = session.add("# Plan", kind="note")
    assert "note" in refusal(shared_hone.http.post(f"{note.path}/run", json={}), 400, "invalid")
