"""`hone doctor`."""

import json

from support.exam import store_results, stored_result
from support.llama import MODEL_NAME


def test_a_working_machine_passes_and_its_model_is_named(account, llama):
    result = account.command("doctor", **llama.env)
    assert result.returncode == 0, result.stdout
    assert MODEL_NAME.removesuffix(".gguf") in result.stdout
    assert any(tier in result.stdout for tier in ("namespaces", "landlock", "seatbelt"))


def test_a_missing_model_is_advice_and_not_a_failure(ordinary_account, absent_llama):
    result = ordinary_account.command("doctor", **absent_llama.env)
    assert result.returncode == 0, result.stdout
    assert "`hone model pull`" in result.stdout


def test_a_failed_exam_and_a_missing_speech_file_are_warnings(account, llama):
    data = account.new_folder()
    store_results(data, stored_result(passed=False))
    # With no sandbox it runs no programs, and is quick.
    env = {"HONE_SANDBOX": "seatbelt", "HONE_SPEECH_FILE": data / "gone.bin", **llama.env}
    env["HONE_WHISPER_SERVER"] = "true"
    report = json.loads(account.command("doctor", "--json", "--data", data, **env).stdout)
    warnings = {
        step["name"]: step["detail"] for step in report["checks"] if step["status"] == "warning"
    }
    assert "only rewords" in warnings["exam"]
    assert "gone.bin cannot be read" in warnings["dictation"]


def test_a_missing_compiler_fails_with_the_cure(account):
    result = account.command("doctor", "--json", HONE_CXX="no-such-compiler")
    assert result.returncode == 3
    report = json.dumps(json.loads(result.stdout))
    assert "no-such-compiler" in report
    assert "HONE_CXX" in report
