"""Nothing outlives its job or the server, and jobs take turns for the cores."""

import concurrent.futures
import contextlib
import secrets
import signal

import psutil
import pytest

from containment.subjects import HOLD, PROBES, script, start_cell
from support.server import is_alive
from support.waiting import wait_for

READY = ("reach_self", "")
IS_READY = "reach_self: done"

each_language = pytest.mark.parametrize("language", PROBES)


class Family:
    """A job's processes, known by a name that they are given: a runaway is nobody's child."""

    def __init__(self):
        self.name = f"job-{secrets.token_hex(5)}"
        self.steps = [
            ("name", self.name),
            ("ignore_signals", ""),
            ("child", ""),
            ("runaway_child", ""),
        ]

    def alive(self):
        named = (each for each in psutil.process_iter(["name"]) if each.info["name"] == self.name)
        return list(filter(is_alive, named))


@pytest.fixture
def family():
    family = Family()
    yield family
    for survivor in family.alive():
        with contextlib.suppress(psutil.NoSuchProcess):
            survivor.kill()


@contextlib.contextmanager
def holding(hone, language, *steps):
    """A cell that has done the steps and is still running."""
    cell, stream = start_cell(hone, language, *steps, READY, HOLD)
    with stream:
        stream.until_text(IS_READY)
        yield cell, stream


@each_language
def test_children_end_with_their_program(hone, family, language):
    run = hone.run(PROBES[language].read_text(), language, stdin=script(family.steps))
    assert (run["outcome"], run["stdout"].count(": done")) == ("ok", len(family.steps))
    assert family.alive() == []


def test_a_cells_children_rest_between_cells_and_end_with_the_session(hone, family):
    cell, stream = start_cell(hone, "python", *family.steps)
    with stream:
        stream.until_status("waiting")
        cell.end_input()
        assert stream.finish()["run"]["outcome"] == "ok"
    members = family.alive()
    assert len(members) == 3
    wait_for(lambda: {each.status() for each in members} == {psutil.STATUS_STOPPED}, "a freeze")

    cell.session.restart()
    wait_for(lambda: not family.alive(), "the session's processes to end")


@each_language
def test_stop_begins_with_sigterm(hone, language):
    with holding(hone, language, ("ignore_signals", ""), ("announce_sigterm", "")) as (
        cell,
        stream,
    ):
        cell.stop()
        run = stream.finish()["run"]
    assert run["outcome"] == "stopped"
    assert "got SIGTERM" in run["output"]


@each_language
def test_stop_ends_with_sigkill(setting, start_hone, family, language):
    hone = setting.start(start_hone, HONE_RUN_KILL_GRACE_SECONDS=0.05)
    with holding(hone, language, *family.steps) as (cell, stream):
        assert len(family.alive()) == 3
        cell.stop()
        assert stream.finish()["run"]["outcome"] == "stopped"
    assert family.alive() == []


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGTERM], ids=["killed", "told"])
def test_nothing_outlives_the_server(setting, start_hone, family, ending):
    temporary = setting.account.new_folder()
    hone = setting.start(
        start_hone, TMPDIR=temporary, HONE_RUN_JOBS=2, HONE_RUN_KILL_GRACE_SECONDS=0.05
    )
    hone.new_session().run("frozen = True")
    with holding(hone, "python", *family.steps), holding(hone, "c", *family.steps):
        assert len(family.alive()) == 6
        everything = hone.descendants()
        if ending == signal.SIGKILL:
            hone.kill()
        else:
            hone.stop(ending)
    wait_for(lambda: not family.alive() and not any(map(is_alive, everything)), "all to end")
    wait_for(lambda: not any(temporary.iterdir()), "the work folders to be removed")


def test_a_job_waits_until_a_core_is_free(setting, start_hone):
    hone = setting.start(start_hone, HONE_RUN_JOBS=2)
    with holding(hone, "python") as (first, _), holding(hone, "python") as (_, second):
        assert "queued" not in second.values("status")
        with hone.new_session().add("print('my turn')").start() as third:
            assert third.until(lambda event: "status" in event) == {"status": "queued"}
            first.stop()
            assert third.finish()["run"]["stdout"] == "my turn\n"


def test_waiting_for_typing_takes_no_core(setting, start_hone):
    hone = setting.start(start_hone, HONE_RUN_JOBS=1)
    with hone.new_session().add("input()").start() as waiting:
        waiting.until_status("waiting")
        assert hone.run("print('served')")["stdout"] == "served\n"


def test_a_run_goes_ahead_of_background_work(setting, start_hone):
    hone = setting.start(start_hone, HONE_RUN_JOBS=1)
    unchecked = hone.new_session().add("int main() {}", "c")
    with concurrent.futures.ThreadPoolExecutor() as pool, holding(hone, "python") as (first, _):
        check = pool.submit(unchecked.check)
        second, stream = start_cell(hone, "python", READY, HOLD)
        with stream:
            stream.until_status("queued")
            first.stop()
            stream.until_text(IS_READY)
            assert not check.done()
            second.stop()
        assert check.result()["diagnostics"] == []
