"""Help, and wrong use of the command line."""

import re

import pytest


def test_help_lists_the_commands(account):
    result = account.command("--help")
    assert result.returncode == 0
    assert {"serve", "run", "doctor"} <= set(result.stdout.split())


def test_the_version_is_printed(account):
    assert re.search(r"\d+\.\d+\.\d+", account.command("--version").stdout)


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["frobnicate"], "frobnicate"),
        (["doctor", "--frobnicate"], "--frobnicate"),
        (["serve", "--port", "70000"], "65535"),
        (["serve", "--port"], "--port"),
        (["serve", "--port", "0", "stray"], "stray"),
        (["run"], "FILE"),
    ],
)
def test_wrong_use_exits_with_2_and_names_the_mistake(account, arguments, named):
    result = account.command(*arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert named in result.stderr
