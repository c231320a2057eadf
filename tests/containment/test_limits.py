"""Each limit ends a job that passes it, says which it was, and spares a job that keeps within."""

from typing import NamedTuple

import pytest

from containment.subjects import HOLD, Step

SIZES = {
    "HONE_RUN_MEM_MB": 128,
    "HONE_RUN_FSIZE_MB": 3,
    "HONE_RUN_DISK_MB": 12,
    "HONE_RUN_NPROC": 10,
    "HONE_RUN_MAX_OUTPUT_BYTES": 50_000,
}


class Case(NamedTuple):
    outcome: str
    limit: str
    word: str  # that the sentence for the learner must hold
    within: list[Step]
    beyond: list[Step]


def repeated(step, within, beyond):
    return [step] * within, [step] * beyond


CASES = {
    "memory": Case("memory_limit", "memory", "memory", [("memory", 30)], [("memory", 160)]),
    "memory-summed": Case(
        "memory_limit", "memory", "memory", *repeated(("child_memory", 40), 1, 4)
    ),
    "file-size": Case("output_limit", "file_size", "file", [("file", 2)], [("file", 5)]),
    "disk": Case("output_limit", "disk", "file", *repeated(("file", 2), 2, 8)),
    "disk-unlinked": Case("output_limit", "disk", "file", *repeated(("unlinked_file", 2), 2, 8)),
    "processes": Case("error", "processes", "process", *repeated(("child", ""), 4, 16)),
    "threads": Case("error", "processes", "thread", *repeated(("thread", ""), 4, 16)),
    "output": Case("output_limit", "output", "print", [("print", 20)], [("print", 200)]),
}


def serving(**env):
    @pytest.fixture(scope="module")
    def server(setting, start_shared_hone):
        hone = setting.start(start_shared_hone, **env)
        yield hone
        hone.stop()

    return server


small = serving(**SIZES)
short_of_cpu = serving(HONE_RUN_CPU_SECONDS=0.5)
short_of_time = serving(HONE_RUN_TIMEOUT=0.3)


def assert_ended_by(run, outcome, limit, word):
    assert (run["outcome"], run["limit"]) == (outcome, limit), run
    assert run["timed_out"] == (outcome == "time_limit")
    first = run["diagnostics"][0]
    assert word in f"{first['title']} {first['explanation']}".lower()


@pytest.mark.parametrize("name", CASES)
def test_a_limit_on_size(small, probe, name):
    case = CASES[name]
    assert_ended_by(probe.run(small, *case.beyond, HOLD), case.outcome, case.limit, case.word)
    assert probe.attempt(small, *case.within) == {case.within[0][0]}


def test_memory_that_children_share_is_counted_once(small, probe):
    steps = [("memory", 50), *[("child", "")] * 4, ("spin", 100)]
    assert probe.attempt(small, *steps) == {"memory", "child", "spin"}


def test_output_is_cut_at_the_limit(small, probe):
    run = probe.run(small, ("print", 200))
    assert run["truncated"]
    assert 0 < len(run["stdout"]) <= SIZES["HONE_RUN_MAX_OUTPUT_BYTES"]


@pytest.mark.parametrize(
    "steps", [[("spin", 30_000)], [("child_spin", 200)] * 4], ids=["alone", "summed"]
)
def test_the_limit_on_cpu_time(short_of_cpu, probe, steps):
    assert_ended_by(probe.run(short_of_cpu, *steps, HOLD), "time_limit", "cpu", "0.5")


def test_each_cell_gets_the_whole_of_the_cpu_time(short_of_cpu):
    cell = short_of_cpu.new_session().add(
        "import time\nend = time.process_time() + 0.2\nwhile time.process_time() < end: pass"
    )
    assert [cell.run()["outcome"] for _ in range(4)] == ["ok"] * 4


def test_the_limit_on_wall_time(short_of_time, probe):
    assert_ended_by(probe.run(short_of_time, HOLD), "time_limit", "wall", "0.3")
