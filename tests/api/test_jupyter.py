"""Jupyter notebooks, in and out."""

import base64
import copy
import json
import random

import nbformat
import pytest

from support.client import Cell, refusal
from support.transfer import bring, code, export, markdown, notebook, offer

PICTURE = b"\x89PNG\r\n\x1a\n\x00 not much of one"
LAB = notebook(
    markdown(
        ["# Tides\n", "![map](attachment:map.png)"],
        id="intro",
        attachments={"map.png": {"image/png": base64.b64encode(PICTURE).decode()}},
    ),
    code(
        ["%matplotlib inline\n", "print('größe')\n", "6 * 7"],
        id="answer",
        metadata={"tags": ["graded"], "nbgrader": {"grade_id": "q1", "points": 2}},
        execution_count=7,
        outputs=[
            {"output_type": "stream", "name": "stdout", "text": ["old\n"]},
            {
                "output_type": "execute_result",
                "execution_count": 7,
                "metadata": {},
                "data": {"text/plain": ["41"], "application/json": {"a": [1]}},
            },
            {"output_type": "error", "ename": "E", "evalue": "v", "traceback": ["E: v"]},
        ],
    ),
    markdown(["\\newpage"], id="break", cell_type="raw", metadata={"format": "text/latex"}),
    kernelspec={"name": "course", "display_name": "The course's", "language": "python"},
    authors=[{"name": "A teacher"}],
)


def written(session):
    """The export, which nbformat's validator accepts with nothing to repair."""
    exported = json.loads(export(session, "notebook"))
    assert list(nbformat.validator.iter_validate(exported)) == []
    ids = [cell["id"] for cell in exported["cells"]]
    assert len(set(ids)) == len(ids)
    return exported


def texts(session):
    return [(cell["kind"], cell["language"], cell["content"]) for cell in session.cells()]


def test_an_export_has_each_cells_output_value_and_exception(session):
    session.add("# Notes", kind="note")
    session.run("print('a\\0b')\n[1, 2]")
    session.run("print('before')\nraise ValueError('two\\nlines')")
    session.run("if True print()")
    session.run("import turtle\nturtle.forward(10)")
    stale = session.add("1")
    stale.run()
    stale.change(content="2")

    nbformat.validate(exported := nbformat.reads(json.dumps(written(session)), as_version=4))
    note, fine, raised, unreadable, drawn, edited = exported.cells
    assert (note.cell_type, note.source) == ("markdown", "# Notes")
    assert (fine.outputs[0].text, fine.outputs[1].data) == ("a\0b\n", {"text/plain": "[1, 2]"})
    printed, error = raised.outputs
    assert (printed.text, error.ename, error.evalue) == ("before\n", "ValueError", "two\nlines")
    assert [each.ename for each in unreadable.outputs] == ["SyntaxError"]
    assert "<svg" in drawn.outputs[0].data["image/svg+xml"]
    assert (edited.outputs, edited.execution_count) == ([], None)
    assert [cell.execution_count for cell in (fine, raised)] == [1, 2]


def test_a_session_of_several_languages_comes_back_as_it_was(session):
    session.change(title="Mixed: a/b")
    session.add("print(1)\n")
    session.add('int main() { puts("\\\n```"); }', "c")
    session.add("int main() {}\n", "cpp", origin="model")
    session.add("```c\nint x;\n```", kind="note")
    session.add("")
    exported = written(session)
    assert [cell["cell_type"] for cell in exported["cells"]] == ["code", *["markdown"] * 3, "code"]

    back, _ = bring(session.client, exported)
    assert texts(back) == texts(session)
    assert back.read()["title"] == "Mixed: a/b"
    assert [cell["needs_confirmation"] for cell in back.cells()].index(True) == 2


def test_a_c_session_gets_a_c_kernel_and_its_compilers_errors(session):
    session.run("int main(void) { return x; }", "c")
    exported = written(session)
    [error] = exported["cells"][0]["outputs"]
    assert (error["ename"], error["evalue"].count("`x`")) == ("compile_error", 1)
    assert texts(bring(session.client, exported)[0]) == texts(session)


def test_importing_runs_nothing_and_says_what_is_different(shared_hone):
    lab = copy.deepcopy(LAB)
    lab["cells"].append(code("open('ran.txt', 'w').write('yes')\ndisplay(1)"))
    session, notes = bring(shared_hone, lab, "Lab 4.IPYNB")
    assert session.read()["title"] == "Lab 4"
    assert [cell["kind"] for cell in session.cells()] == ["note", "code", "note", "code"]
    assert [cell["last_run"] for cell in session.cells()] == [None] * 4
    assert not [event for event in session.events() if event["type"].startswith("run_")]
    assert [file["name"] for file in session.files()] == ["attachments/cell-1/map.png"]
    assert session.download("attachments/cell-1/map.png") == PICTURE
    said = {line.split()[0]: line.rpartition("(")[2] for line in notes.splitlines()}
    assert said == {
        "Stored": "cell 2).",
        "Magics,": "cell 2).",
        "IPython": "cell 4).",
        "Raw": "cell 3).",
        "Attachments": "cell 1).",
        "Notes": "cell 1).",
    }


def test_what_hone_has_no_use_for_goes_out_again_even_from_a_copy(shared_hone):
    session, _ = bring(shared_hone, LAB)
    copied, notes = bring(shared_hone, export(session, "archive"), "copy.hone.json")
    assert "here already" in notes
    for each in (session, copied, session.branch(session.last())):
        exported = written(each)
        assert exported["cells"] == LAB["cells"]
        assert exported["metadata"].items() >= LAB["metadata"].items()


def test_a_stored_output_gives_way_to_a_run_or_an_edit(shared_hone):
    session, _ = bring(shared_hone, LAB)
    cell = Cell(session, session.cells()[1]["id"])
    cell.run()
    printed, value = written(session)["cells"][1]["outputs"]
    assert (printed["text"], value["data"]) == (["größe\n"], {"text/plain": ["42"]})

    cell.change(content=cell.read()["content"] + " + 1")
    edited = written(session)["cells"][1]
    assert (edited["outputs"], edited["source"][0]) == ([], "%matplotlib inline\n")
    assert (edited["id"], edited["metadata"]) == ("answer", LAB["cells"][1]["metadata"])


MAGICS = {
    "%load_ext autoreload\nprint(1)": "1\n",
    "!echo it's \\\n  long\nprint(2)": "2\n",
    "for n in [3]:\n    !echo $n\nprint(n)": "3\n",
    "%time four = 2 + 2\nprint(four)": "4\n",
    "%%time\nprint(5)": "5\n",
    "names = !ls\nlen?\n?len\nprint(6)": "6\n",
    "%%bash\nfor n in 1 2; do\n\n  echo '$n\ndone\n": "",
    "%%writefile helper.py\nSEVEN = 7\n": "",
    "import helper\nprint(helper.SEVEN)": "7\n",
    "print(8\n% 5, 1\n!= 2, 9 \\\n% 5)": "3 True 4\n",
    "print('''\n%s \\'''\n!b''')  # why?": "\n%s '''\n!b\n",
    "# Jupyter: my own comment\nprint(9)": "9\n",
    "10;  # hidden": "",
    "'é' and 11  # shown;": "11\n",
}


def test_cells_with_magics_run_as_python_and_get_them_back(shared_hone):
    session, _ = bring(shared_hone, notebook(*map(code, MAGICS)))
    assert ["".join(cell["source"]) for cell in written(session)["cells"]] == list(MAGICS)
    runs = [Cell(session, cell["id"]).run() for cell in session.cells()]
    assert [run["output"] for run in runs] == list(MAGICS.values())


@pytest.mark.parametrize(("version", "lines"), [(2, ["a = 1", "a"]), (3, ["a = 1\n", "a"])])
def test_old_formats_are_read(shared_hone, version, lines):
    heading = {"cell_type": "heading", "level": 2, "source": ["Old"]}
    old = {"cell_type": "code", "input": lines, "outputs": [{"output_type": "pyout"}]}
    sheets = [{"cells": [heading]}, {"cells": [old]}]
    session, notes = bring(shared_hone, {"nbformat": version, "worksheets": sheets})
    assert [text for *_, text in texts(session)] == ["## Old", "a = 1\na"]
    assert "old format" in notes
    assert written(session)["cells"][1]["outputs"] == []


@pytest.mark.parametrize(
    ("metadata", "language", "note"),
    [
        ({"kernelspec": {"language": "C++17"}}, "cpp", "whole program"),
        ({"language_info": {"name": "c"}}, "c", "whole program"),
        ({"language_info": {"name": "Python", "version": "2.7.9"}}, "python", "Python 2"),
    ],
)
def test_the_kernel_gives_the_language(shared_hone, metadata, language, note):
    session, notes = bring(shared_hone, notebook(code("x = 1"), **metadata))
    assert texts(session) == [("code", language, "x = 1")]
    assert note in notes


def test_a_later_minor_version_may_have_cells_of_a_new_type(shared_hone):
    later = notebook({"cell_type": "chart", "metadata": {}}, code("x")) | {"nbformat_minor": 9}
    session, notes = bring(shared_hone, later)
    assert texts(session) == [("note", "python", ""), ("code", "python", "x")]
    assert "became notes (cell 1)" in notes


def test_line_ends_a_byte_order_mark_and_the_files_name_make_no_difference(shared_hone):
    text = json.dumps(notebook(code(["a = 1\r\n", "a"])), indent=1).replace("\n", "\r\n")
    session, notes = bring(shared_hone, "\ufeff" + text, "lab.ipynb.txt")
    assert (texts(session), notes) == ([("code", "python", "a = 1\na")], "")
    assert session.read()["title"] == "lab"


WHOLE = json.dumps(LAB, indent=1)
BROKEN = {
    "is empty": " \n",
    "cut short": WHOLE[:-40],
    "line 3,": WHOLE.replace(",", "", 1),
    "merge conflict": WHOLE.replace("\n", "\n<<<<<<< HEAD\n", 1),
    "web page": "<!DOCTYPE html>",
    "not JSON": "print(1)",
    "UTF-8": WHOLE.encode("utf-16"),
    "some other kind": {"name": "package"},
    "format 5": LAB | {"nbformat": 5},
    '"nbformat"': {"cells": []},
    '"cells"': LAB | {"cells": {}},
    "language is R": notebook(language_info={"name": "R"}),
    'cell 2: "source"': notebook(code("fine"), code(["a", 1])),
    'cell 2: "source" holds a NUL': notebook(code("fine"), code("a\0b")),
    '"cell_type"': notebook({"source": ""}),
    'not "Code"': notebook(code("x", cell_type="Code")),
}


@pytest.mark.parametrize("cause", BROKEN)
def test_a_broken_notebook_is_refused_whole_with_the_cause(shared_hone, cause):
    before = shared_hone.get("/api/sessions")
    assert cause in refusal(offer(shared_hone, BROKEN[cause]), 400, "invalid")
    assert shared_hone.get("/api/sessions") == before


def test_a_notebook_past_a_limit_is_refused(shared_hone):
    deep = json.loads("[" * 101 + "]" * 101)
    for cause, large in {
        "1001 cells": notebook(*[code("")] * 1001),
        "100 levels": notebook(deep=deep),
    }.items():
        assert cause in refusal(offer(shared_hone, large), 413, "too_large")


def holders(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from holders(value[key])


def test_whatever_is_let_in_goes_out_valid(shared_hone):
    chance, admitted = random.Random(8), 0
    for _ in range(40):
        spoiled = copy.deepcopy(LAB)
        for holder, key in chance.sample(list(holders(spoiled)), 3):
            holder[key] = chance.choice([None, -1, 0.5, True, "", "intro", "a,b", [], [1], {}])
        if offer(shared_hone, spoiled).status_code != 400:
            written(bring(shared_hone, spoiled)[0])
            admitted += 1
    assert admitted > 10
