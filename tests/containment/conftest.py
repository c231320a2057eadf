"""Every test here runs in both Linux tiers, as an ordinary user and, where it can, as root."""

import os
import shutil
import subprocess
import sys

import pytest

from containment.subjects import PROBES, Canary, Probe, Setting, knows, script, verdicts
from support.waiting import PATIENCE_SECONDS


@pytest.fixture(
    scope="module",
    params=["namespaces-root", "namespaces-user", "landlock-root", "landlock-user"],
)
def setting(request, account, ordinary_account):
    tier, user = request.param.split("-")
    if user == "root" and os.geteuid() != 0:
        pytest.skip("the tests are not run as root")
    setting = Setting(tier, user == "user", ordinary_account if user == "user" else account)
    if not setting.is_possible:
        pytest.skip(f"this machine does not offer the {tier} tier")
    return setting


@pytest.fixture(scope="module")
def hone(setting, start_shared_hone):
    hone = setting.start(start_shared_hone, LEARNERS_SECRET="secret_of_the_environment")
    yield hone
    hone.stop()


@pytest.fixture(
    params=[Probe("python", False), Probe("python", True), Probe("c", False)],
    ids=["python", "cell", "c"],
)
def probe(request):
    return request.param


@pytest.fixture
def canary(setting):
    return Canary(setting.account)


@pytest.fixture(scope="session")
def _probe_commands(account):
    if sys.platform != "linux":
        pytest.skip("the probes are written for Linux")
    program = account.new_folder() / "probe"
    compiler = shutil.which("cc") or "clang"
    subprocess.run([compiler, "-pthread", "-o", program, PROBES["c"]], check=True)
    return {"c": [program], "python": [sys.executable, "-I", PROBES["python"]]}


@pytest.fixture(params=PROBES)
def refused_unconfined(request, account, _probe_commands):
    """Runs a probe outside the sandbox, and returns the verbs that fail even there."""

    def refused(*steps):
        known = [step for step in steps if knows(request.param, step[0])]
        output = subprocess.check_output(
            _probe_commands[request.param],
            input=script(known),
            cwd=account.new_folder(),
            errors="replace",
            timeout=PATIENCE_SECONDS,
        )
        return {verb for verb, _ in known if verdicts(output)[verb] != "done"}

    return refused
