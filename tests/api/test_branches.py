"""A new session from a point of another, and the two side by side."""

import pytest

from support.client import Cell, refusal
from support.history import RandomEditor, live_state, past_state, without_ids
from support.homework import RIGHT, WRONG, Homework
from support.llama import Hold
from support.practice import RIGHT as RIGHT_ANSWER
from support.practice import Practice, write_exercises


@pytest.fixture(scope="module")
def shared_hone(start_shared_hone, account):
    return start_shared_hone(HONE_EXERCISES_DIR=write_exercises(account.new_folder()))


def compare(left, right):
    return left.client.get(f"{left.path}/comparison/{right.id}")


def test_a_branch_from_any_point_holds_the_state_of_that_point(start_hone, llama):
    session = start_hone(**llama.env).new_session()
    editor = RandomEditor(session, seed=7)
    points = []
    for _ in range(50):
        editor.step()
        points.append(session.last())
    before = session.events()
    for at in points[4::5]:
        expected = {**past_state(session, at), "title": "Another way"}
        branch = session.branch(at, title="Another way")
        assert without_ids(live_state(branch)) == without_ids(expected), f"at event {at}"
    assert session.events() == before


def test_a_branch_goes_its_own_way_and_outlives_its_parent(shared_hone):
    parent = shared_hone.new_session(title="Sums")
    parent.write("n.txt", "41")
    cell = parent.add("int(open('n.txt').read()) + 1")
    at = parent.last()
    cell.change(content="0")
    branch = parent.branch(at)
    assert shared_hone.get(f"{parent.path}/branches") == {
        "parent": None,
        "children": [{"id": branch.id, "title": "Sums (branch)", "at": at}],
    }
    assert shared_hone.get(f"{branch.path}/branches")["parent"]["id"] == parent.id

    shared_hone.delete(parent.path)
    assert Cell(branch, branch.cells()[0]["id"]).run()["value"] == "42"
    assert shared_hone.get(f"{branch.path}/branches") == {"parent": None, "children": []}


def test_a_comparison_pairs_the_cells_that_the_two_share(session):
    kept, changed, dropped = (session.add(text) for text in ("kept", "changed", "dropped"))
    session.write("same.txt", "1")
    at = session.last()
    branch = session.branch(at)
    changed.change(content="left's")
    kept.change(position=2)
    Cell(branch, branch.cells()[2]["id"]).delete()
    branch.add("new", position=0)
    branch.write("only.txt", "2")

    comparison = compare(session, branch)
    assert comparison["shared"] == at
    assert [
        (*(pair[side] and pair[side]["content"] for side in ("left", "right")), pair["same"])
        for pair in comparison["cells"]
    ] == [
        (None, "new", False),
        ("left's", "changed", False),
        (dropped.read()["content"], None, False),
        ("kept", "kept", True),
    ]
    assert {pair["name"]: pair["same"] for pair in comparison["files"]} == {
        "same.txt": True,
        "only.txt": False,
    }


def test_a_branch_of_homework_keeps_the_handout_and_proves_its_own_ticks(shared_hone):
    homework = Homework.start(shared_hone)
    homework.confirm_all()
    cell = homework.add(WRONG)
    at = homework.last()
    cell.change(content=RIGHT)
    homework.run_checks()
    assert homework.tick("tide_range") == ("done", True)

    branch = Homework(shared_hone, homework.branch(at).id)
    assert branch.view()["deadline"] == homework.view()["deadline"]
    assert shared_hone.get(f"{branch.path}/handout") == shared_hone.get(f"{homework.path}/handout")
    branch.run_checks()
    assert branch.tick("tide_range")[0] != "done"
    Cell(branch, branch.cells()[-1]["id"]).change(content=RIGHT)
    branch.run_checks()
    assert branch.tick("tide_range") == ("done", True)


def test_branching_from_before_a_hint_does_not_hide_it(shared_hone):
    practice = Practice(shared_hone, "t-above")
    practice.do("hint")
    branch = practice.branch(1)
    [branched] = [event for event in branch.events() if event["type"] == "session_branched"]
    assert branched["payload"]["later_help"] == 1

    answer = shared_hone.get(f"{branch.path}/practice")["cell_id"]
    Cell(branch, answer).change(content=RIGHT_ANSWER)
    assert shared_hone.post(f"{branch.path}/practice/check")["grade"]["all_passed"]
    assert practice.answer.read()["content"] != RIGHT_ANSWER


def test_a_reply_that_is_still_coming_is_not_left_waiting_in_the_branch(start_hone, llama):
    session = start_hone(**llama.env).new_session()
    hold = Hold()
    llama.reply(hold, "Later.")
    with session.ask("Why?") as reply:
        hold.wait_until_reached()
        branch = session.branch(session.last())
        hold.release()
        reply.finish()
    assert [message["status"] for message in branch.messages()] == ["done", "failed"]
    assert branch.ask("Why?").finish()["done"]


@pytest.mark.parametrize("body", [{}, {"at": 0}, {"at": 99}, {"at": 1, "title": 5}])
def test_a_bad_branch_is_refused_and_makes_no_session(shared_hone, session, body):
    before = shared_hone.get("/api/sessions")
    refusal(shared_hone.http.post(f"{session.path}/branches", json=body), 400, "invalid")
    assert shared_hone.get("/api/sessions") == before
