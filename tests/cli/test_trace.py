"""`hone trace`."""

import json

from support.teacher import write_files

PROGRAM = """def grow(items):
    items.append(int(input()))
    return len(items)
a = [1]
b = a
print(grow(b))
a[2]
"""
LISTING = """\
    1  def grow(items):
    4  a = [1]
           a = #1 [1]
    5  b = a
           b = #1 [1]
    6  print(grow(b))
    1    call grow
             items = #1 [1]
    2    items.append(int(input()))
             now #1 [1, 7]
    3    return len(items)
             returns 2
           > 2
    7  a[2]
    7  stops: IndexError: list index out of range
"""


def trace(account, *options):
    folder = account.give(write_files(account.new_folder(), {"main.py": PROGRAM}))
    return account.command("trace", folder / "main.py", *options, stdin="7\n")


def test_each_line_is_listed_with_what_it_did(account):
    result = trace(account)
    assert (result.stdout, result.returncode) == (LISTING, 1)
    assert "main.py:7" in result.stderr


def test_json_is_the_trace(account):
    recorded = json.loads(trace(account, "--json").stdout)
    assert [step["line"] for step in recorded["steps"]] == [1, 4, 5, 6, 1, 2, 3, 3, 7, 7]
    assert recorded["truncated"] is False
