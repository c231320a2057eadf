"""Health and the settings in force."""

import json
import sys
from contextlib import closing

from support.llama import MODEL_NAME, ScriptedLlama
from support.runs import HELLO, failure_of, output_of
from support.waiting import wait_for


def wait_for_model(hone, **wanted):
    def health():
        reply = hone.get("/api/health")
        return wanted.items() <= reply["model"].items() and reply

    return wait_for(health, f"the model to be {wanted}")


def test_without_a_model_health_is_degraded_and_code_still_runs(shared_hone):
    health = shared_hone.get("/api/health")
    assert health["status"] == "degraded"
    assert health["model"]["reachable"] is False
    assert health["sandbox"]["tier"] in ("namespaces", "landlock", "seatbelt")
    assert output_of(shared_hone.run(HELLO["python"])) == "hello\n"


def test_health_follows_a_model_that_loads_arrives_and_leaves(start_hone, absent_llama):
    hone = start_hone(**absent_llama.env)
    assert "llama-server" in wait_for_model(hone, reachable=False)["model"]["problem"]

    absent_llama.loading = True
    absent_llama.start()
    assert wait_for_model(hone, loading=True)["status"] == "degraded"

    absent_llama.loading = False
    health = wait_for_model(hone, reachable=True, loading=False)
    assert health["status"] == "ok"
    assert health["model"]["local"] is True
    assert health["model"]["name"] in MODEL_NAME

    absent_llama.stop()
    assert wait_for_model(hone, reachable=False)["status"] == "degraded"


def test_proxy_variables_do_not_divert_questions(start_hone, llama):
    with closing(ScriptedLlama()) as proxy:
        hone = start_hone(**llama.env, http_proxy=proxy.url, all_proxy=proxy.url)
        assert hone.new_session().ask("Why?").finish()["done"]


def test_without_its_sandbox_hone_refuses_to_run_code(start_hone):
    hone = start_hone(HONE_SANDBOX="landlock" if sys.platform == "darwin" else "seatbelt")
    sandbox = hone.get("/api/health")["sandbox"]
    assert sandbox["tier"] == "none"
    assert sandbox["problem"]
    session = hone.new_session()
    for language, code in HELLO.items():
        for run in (hone.run(code, language), session.run(code, language)):
            failure_of(run, "sandbox_failure")
            assert run["stdout"] == ""


def test_config_shows_the_documented_defaults(shared_hone):
    defaults = {
        "sandbox": "auto",
        "strict_imports": 0,
        "run_timeout": 15,
        "run_cpu_seconds": 10,
        "run_kill_grace_seconds": 1,
        "run_mem_mb": 1024,
        "run_fsize_mb": 64,
        "run_nproc": 64,
        "run_max_code_bytes": 1_000_000,
        "run_max_output_bytes": 1_000_000,
    }
    config = shared_hone.get("/api/config")
    assert {name: config[name] for name in defaults} == defaults


def test_config_holds_no_secret(start_hone):
    hone = start_hone(HONE_TOKEN="my-own-token-0123456789", HONE_MODEL_KEY="my-model-key")
    assert hone.token == "my-own-token-0123456789"
    shown = json.dumps([hone.get("/api/config"), hone.get("/api/health")])
    assert hone.token not in shown
    assert "my-model-key" not in shown


def test_a_flag_beats_the_environment_which_beats_the_file(start_hone, account, llama):
    data = account.new_folder()
    (data / "settings.ini").write_text("# Mine\nrun_timeout = 60\nHONE_RUN_NPROC = 9\n")
    hone = start_hone(data=data, HONE_RUN_TIMEOUT=30, HONE_PORT=llama.port)
    config = hone.get("/api/config")
    assert (config["run_timeout"], config["run_nproc"]) == (30, 9)
    assert hone.port != llama.port
