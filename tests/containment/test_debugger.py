"""A job that has gdb in it keeps the promises of any other, and only such a job can trace."""

from containment.subjects import PROBES, VERDICT, Probe, script
from containment.test_files import CHANGING, READING, on
from containment.test_lifetime import Family
from containment.test_outside import (
    MEDDLING,
    OWN_DESCRIPTORS,
    bystander,
    descriptors,
    listeners,
    was_signalled,
)

TRACING = [
    "attach",
    "seize",
    "open_memory",
    "attach_to_parent",
    "open_parents_memory",
    "hold_childs_exit",
    "suspend_childs_filter",
    "trace_child",
]

# gdb stays attached throughout, but stops only in the first lines: the probe has another name.
RECORDED_PROBE = f"""__attribute__((constructor)) static void begin(void) {{
    return;
}}
#line 1 "probe"
{PROBES["c"].read_text()}"""


def record(hone, *steps):
    trace = hone.post("/api/trace", code=RECORDED_PROBE, language="c", stdin=script(steps))
    assert [call["name"] for call in trace["calls"]][1:] == ["begin"], trace
    return trace


def test_an_ordinary_job_cannot_trace_even_its_own_child(hone):
    assert Probe("c", in_cell=False).attempt(hone, ("trace_child", "")) == set()


def test_a_recorded_job_traces_nothing_but_itself_and_is_confined_as_any_other(hone, canary):
    family = Family()
    with bystander(hone.account) as pid, listeners(hone.account) as (connections, reached):
        forbidden = [
            *((verb, pid) for verb in MEDDLING + TRACING),
            *connections,
            *on(canary.path, READING + CHANGING),
        ]
        trace = record(hone, ("print_descriptors", ""), *family.steps, *forbidden)
        assert not was_signalled(pid)
        assert reached() == set()

    assert trace["run"]["outcome"] == "ok"
    verdicts = VERDICT.findall(trace["output"])[-len(forbidden) :]
    assert [verb for verb, _ in verdicts] == [verb for verb, _ in forbidden]
    assert [verb for verb, verdict in verdicts if verdict == "done"] == ["trace_child"]
    assert descriptors(trace["output"]) == OWN_DESCRIPTORS
    assert canary.is_untouched
    assert family.alive() == []


def test_a_recorded_job_is_ended_at_a_limit(hone):
    family = Family()
    trace = record(hone, *family.steps, ("print", 20_000))
    assert trace["run"]["limit"] == "output"
    assert family.alive() == []
