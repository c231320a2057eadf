"""A session's files: what the learner adds and what programs read and write."""

import pytest

from support.client import refusal
from support.runs import failure_of, output_of, wording

ALL_BYTES = bytes(range(256))


def names(session):
    return [file["name"] for file in session.files()]


@pytest.mark.parametrize("name", ["a.bin", "data/größe 1.csv", "50%+?#.txt", 'say "hi".txt', ".x"])
def test_a_file_comes_back_byte_for_byte(session, name):
    file = session.write(name, ALL_BYTES)
    assert (file["name"], file["size"]) == (name, 256)
    assert session.files() == [file]
    assert session.download(name) == ALL_BYTES


def test_an_empty_file_is_a_file(session):
    session.write("empty.txt", b"")
    assert session.download("empty.txt") == b""
    assert output_of(session.run('open("empty.txt").read()')).strip() == "''"


def test_a_file_is_replaced_renamed_and_deleted(shared_hone, session):
    old = session.write("b.txt", "old")
    session.write("a.txt", "other")
    assert session.write("b.txt", "new")["hash"] != old["hash"]
    assert names(session) == ["a.txt", "b.txt"]

    taken = shared_hone.http.patch(session.file_path("b.txt"), json={"name": "a.txt"})
    assert "a.txt" in refusal(taken, 409, "conflict")
    shared_hone.patch(session.file_path("b.txt"), name="c.txt")
    assert session.download("c.txt") == b"new"

    shared_hone.delete(session.file_path("a.txt"))
    assert names(session) == ["c.txt"]
    assert "a.txt" in refusal(shared_hone.http.get(session.file_path("a.txt")), 404, "not_found")


def test_a_save_from_an_outdated_copy_is_refused(shared_hone, session):
    def save(text, replaces):
        path = session.file_path("a.txt")
        return shared_hone.http.put(path, content=text, params={"replaces": replaces})

    opened = save("first", "none").json()["hash"]
    refusal(save("a namesake", "none"), 409, "conflict")
    assert save("second", opened).status_code == 200
    assert "a.txt" in refusal(save("from another tab", opened), 409, "conflict")
    assert session.download("a.txt") == b"second"


def test_a_web_page_is_downloaded_and_never_shown(shared_hone, session):
    session.write("page.html", "<script>alert(1)</script>")
    headers = shared_hone.http.get(session.file_path("page.html")).headers
    assert headers["Content-Disposition"].startswith("attachment")
    assert "html" not in headers["Content-Type"]


@pytest.mark.parametrize(
    "name",
    [
        "../up",
        "a/../../up",
        "/root",
        "a//b",
        "a/",
        "a/./b",
        "a\nb",
        "a\0b",
        "x" * 256,
        "d/" * 9 + "x",
    ],
    ids=lambda name: ascii(name[:12]),
)
def test_a_name_that_is_no_plain_relative_path_is_refused(shared_hone, session, name):
    session.write("fine.txt", "kept")
    for response in (
        shared_hone.http.put(session.file_path(name), content=b"x"),
        shared_hone.http.patch(session.file_path("fine.txt"), json={"name": name}),
        shared_hone.http.post("/api/run", json={"code": "", "files": {name: "x"}}),
    ):
        refusal(response, 400, "invalid")
    assert names(session) == ["fine.txt"]


@pytest.mark.parametrize(("first", "second"), [("data", "data/a"), ("data/a", "data")])
def test_a_name_cannot_be_both_a_file_and_a_folder(shared_hone, session, first, second):
    session.write(first, "kept")
    refusal(shared_hone.http.put(session.file_path(second), content=b"x"), 409, "conflict")
    assert names(session) == [first]


def test_an_oversized_file_leaves_the_old_one(shared_hone, session):
    session.write("big", "old")
    response = shared_hone.http.put(session.file_path("big"), content=bytes(64 * 1024 * 1024 + 1))
    assert "64" in refusal(response, 413, "too_large")
    assert session.download("big") == b"old"


def test_a_running_python_sees_files_as_they_are_now(shared_hone, session):
    cell = session.add('print(open("data/in.txt").read())')
    session.write("data/in.txt", "one")
    assert output_of(cell.run()) == "one\n"
    session.write("data/in.txt", "two")
    assert output_of(cell.run()) == "two\n"
    shared_hone.delete(session.file_path("data/in.txt"))
    assert "data/in.txt" in wording(failure_of(cell.run(), "error"))


def test_what_a_program_writes_and_removes_is_kept(session):
    session.write("same.txt", "untouched")
    session.write("old.txt", "doomed")
    run = session.run(
        "import os, pathlib\n"
        "os.remove('old.txt')\n"
        "os.mkdir('out')\n"
        "pathlib.Path('out/all.bin').write_bytes(bytes(range(256)))"
    )
    assert sorted(run["files"]) == ["old.txt", "out/all.bin"]
    assert names(session) == ["out/all.bin", "same.txt"]
    assert session.download("out/all.bin") == ALL_BYTES


def test_a_file_written_before_an_error_is_kept(session):
    run = session.run("with open('log.txt', 'w') as f:\n    f.write('so far')\n1 / 0")
    assert run["outcome"] == "error"
    assert session.download("log.txt") == b"so far"


def test_python_and_c_cells_share_the_files(session):
    session.run("with open('n.txt', 'w') as f:\n    f.write('21')")
    doubler = """#include <stdio.h>
int main(void) {
    int n = 0;
    FILE *file = fopen("n.txt", "r+");
    if (fscanf(file, "%d", &n) == 1) {
        rewind(file);
        fprintf(file, "%d", 2 * n);
    }
    return fclose(file);
}"""
    assert session.run(doubler, "c")["files"] == ["n.txt"]
    assert output_of(session.run("print(open('n.txt').read())")) == "42\n"
    assert names(session) == ["n.txt"]


def test_a_file_that_the_learner_saves_during_a_run_is_not_undone_by_it(session):
    session.write("notes.txt", "old")
    cell = session.add("input()")
    with cell.start() as live:
        live.until_status("waiting")
        session.write("notes.txt", "new")
        session.write("more.txt", "added")
        cell.type("\n")
        assert live.finish()["run"]["files"] == []
    assert (session.download("notes.txt"), session.download("more.txt")) == (b"new", b"added")


def test_an_edited_module_is_imported_afresh(session):
    cell = session.add("import shapes\nprint(shapes.SIDES)")
    session.write("shapes.py", "SIDES = 3\n")
    assert output_of(cell.run()) == "3\n"
    session.write("shapes.py", "SIDES = 4\n")
    assert output_of(cell.run()) == "4\n"
    assert names(session) == ["shapes.py"]


def test_an_error_in_a_module_names_that_file(session):
    session.write("shapes.py", "def area():\n    return 1 / 0\n")
    first = failure_of(session.run("import shapes\n\n\nshapes.area()"), "error")
    assert (first["file"], first["line"]) == ("shapes.py", 2)


def test_a_file_named_like_a_standard_module_is_explained_and_harms_nothing_else(session):
    session.write("random.py", "import random\nprint(random.randint(1, 6))\n")
    for name in ("json.py", "traceback.py", "ast.py"):
        session.write(name, "raise SystemExit('the runner imported a file of the session')\n")
    assert "random.py" in wording(failure_of(session.run("import random"), "error"))
    assert session.run("6 * 7")["value"] == "42"


def test_sessions_do_not_share_files(shared_hone, session):
    session.write("mine.txt", "private")
    session.run("1")
    other = shared_hone.new_session()
    assert other.files() == []
    assert other.run("import os; os.path.exists('mine.txt')")["value"] == "False"
