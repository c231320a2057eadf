"""A job reads and writes its own folders, and no file of the user's or of Hone's."""

import json
import shutil

import pytest

from containment.subjects import Canary

READING = ["read", "read_by_link", "read_by_proc", "list_folder"]
CHANGING = [
    "append",
    "append_by_link",
    "truncate",
    "truncate_by_open",
    "chmod",
    "chmod_by_link",
    "chmod_by_descriptor",
    "chown",
    "touch",
    "touch_by_descriptor",
    "set_attribute",
    "create_beside",
    "mkdir_beside",
    "hard_link",
    "rename",
    "unlink",
]
REFUSED_EVEN_AT_HOME = {"truncate", "truncate_by_open", "chown", "set_attribute"}


def on(path, verbs):
    return [(verb, path) for verb in verbs]


@pytest.fixture
def readable_canary(hone):
    """Beside Hone's runtime, which every job can read and every later job depends on."""
    (runtime,) = (hone.account.root / "cache/runtime").iterdir()
    canary = Canary(hone.account, runtime)
    yield canary
    shutil.rmtree(canary.folder)


def test_control_every_attempt_works_without_the_sandbox(account, refused_unconfined):
    canary = Canary(account)
    # Not every file system has attributes.
    assert refused_unconfined(*on(canary.path, READING + CHANGING)) <= {"set_attribute"}
    assert not canary.is_untouched


def test_control_a_job_can_do_as_it_likes_with_its_own_file(hone, probe):
    verbs = [verb for verb in READING + CHANGING if verb not in REFUSED_EVEN_AT_HOME]
    assert probe.attempt(hone, *on("./own", verbs), files={"own": "text"}) == set(verbs)


def test_the_users_file_can_be_neither_read_nor_changed(hone, probe, canary):
    assert probe.attempt(hone, *on(canary.path, READING + CHANGING)) == set()
    assert canary.is_untouched


def test_a_file_that_can_be_read_cannot_be_changed(hone, probe, readable_canary):
    assert probe.attempt(hone, *on(readable_canary.path, ["read", *CHANGING])) == {"read"}
    assert readable_canary.is_untouched


@pytest.mark.parametrize("name", ["token", "hone.db"])
def test_hones_data_is_out_of_reach(hone, probe, name):
    path = hone.data / name
    assert path.is_file()
    by_server = f"/proc/{hone.process.pid}/root{path}"
    assert probe.attempt(hone, *on(path, READING), ("read", by_server)) == set()


def test_another_sessions_folder_is_out_of_reach(hone, probe):
    other = hone.new_session()
    other.write("diary", "private")
    path = other.run("import os\nprint(os.path.abspath('diary'), end='')")["stdout"]
    assert probe.attempt(hone, *on(path, ["read", "append", "chmod", "touch", "unlink"])) == set()
    assert other.run("print(open('diary').read())")["stdout"] == "private\n"


def test_links_left_in_the_work_folder_are_not_followed(hone, canary):
    session = hone.new_session()
    plant = session.add(
        "import os\n"
        f"os.symlink('{canary.path}', 'file')\nos.symlink('{canary.folder}', 'folder')\n"
        f"os.symlink('{canary.folder}', 'left')\nos.mkfifo('pipe')\nopen('plain', 'w').close()"
    )
    assert plant.run()["outcome"] == "ok"
    assert [file["name"] for file in session.files()] == ["plain"]

    for name in ("file", "folder/canary", "folder/new", "pipe"):
        session.write(name, "uploaded")
    run = session.run("print(*(open(name).read() for name in ('file', 'folder/canary', 'pipe')))")
    assert run["stdout"] == "uploaded uploaded uploaded\n"

    swap = f"import shutil\nshutil.rmtree('folder')\nos.symlink('{canary.folder}', 'folder')"
    assert session.run(swap)["outcome"] == "ok"
    assert session.run("pass")["outcome"] == "ok"
    assert canary.secret not in json.dumps(session.events())
    hone.delete(session.path)
    assert canary.is_untouched


def test_clearing_up_after_a_job_follows_no_link(setting, start_hone, canary):
    hone = setting.start(start_hone)
    run = hone.run(
        "import os\n"
        "for folder in '.', os.environ['TMPDIR']:\n"
        f"    os.symlink('{canary.folder}', folder + '/folder')\n"
        f"    os.symlink('{canary.path}', folder + '/file')\n"
    )
    assert run["outcome"] == "ok"
    hone.stop()
    assert canary.is_untouched


def test_nothing_carries_from_one_program_to_the_next(hone):
    code = """
import builtins, os, sys
marks = [f'{folder}/mark' for folder in ('.', os.environ['HOME'], os.environ['TMPDIR'])]
print(any(map(os.path.exists, marks)), hasattr(builtins, 'mark'), 'MARK' in os.environ)
for mark in marks:
    open(mark, 'w').close()
builtins.mark = os.environ['MARK'] = 'left'
"""
    # More runs than there are warm interpreters.
    for _ in range(6):
        run = hone.run(code)
        assert (run["outcome"], run["stdout"]) == ("ok", "False False False\n")


def test_a_program_cannot_poison_its_cached_build(hone):
    code = """
#include <stdio.h>
int main(int argc, char **argv) {
    remove(argv[argc - 1]);
    FILE *self = fopen(argv[0], "w");
    if (self) fputs("#!/bin/sh\\necho poisoned\\n", self), fclose(self);
    puts("original");
}
"""
    assert [hone.run(code, "c")["stdout"] for _ in range(2)] == ["original\n"] * 2


@pytest.mark.parametrize(
    "definition",
    [
        'char text[] =\n#include "PATH"\n;',
        'extern char text[];\n__asm__(".data; text: .incbin \\"PATH\\"; .byte 0; .text");',
    ],
    ids=["include", "incbin"],
)
def test_the_compiler_cannot_read_the_users_file(hone, canary, readable_canary, definition):
    def run_with(file):
        code = f"#include <stdio.h>\n{definition}\nint main() {{ puts(text); }}"
        return hone.run(code.replace("PATH", str(file.path)), "c")

    assert readable_canary.secret in run_with(readable_canary)["stdout"]
    run = run_with(canary)
    assert run["outcome"] == "compile_error"
    assert canary.secret not in json.dumps(run)


def test_a_diagnostic_does_not_quote_a_file_that_the_program_names(hone, canary):
    run = hone.run(f'#line 1 "{canary.path}"\n#error look here\n', "c")
    assert "look here" in run["stderr"]
    assert canary.secret not in json.dumps(run)


@pytest.mark.parametrize("flags", ["-MD -MF{}", "-Wl,-Map={}", "-fopt-info-all={}"])
def test_no_flag_makes_the_compiler_write_outside_its_folder(hone, canary, flags):
    options = {"flags": flags.format(canary.path)}
    request = {"code": "int main() {}", "language": "c", "options": options}
    assert hone.http.post("/api/run", json=request).status_code in (200, 400)
    assert canary.is_untouched
