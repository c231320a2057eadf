"""Confinement leaves alone what students' programs do. Each of these prints 42."""

import pytest

PYTHON = {
    "threads": """
from concurrent.futures import ThreadPoolExecutor
with ThreadPoolExecutor(4) as pool:
    print(sum(pool.map(abs, [-40, 2])))
""",
    "subprocess": """
import subprocess, sys
text = subprocess.check_output('echo 41 | cat', shell=True, stderr=subprocess.DEVNULL)
subprocess.run([sys.executable, '-c', 'print(int(input()) + 1)'], input=text, check=True)
""",
    "process-pool": """
import multiprocessing
with multiprocessing.get_context('fork').Pool(2) as pool:
    print(sum(pool.map(abs, [-40, 2])))
""",
    "ending-a-child": """
import subprocess
child = subprocess.Popen(['sleep', '60'])
child.terminate()
print(27 - child.wait())
""",
    "ending-a-fork-at-once": """
import os, signal, time
ended = 0
for _ in range(42):
    child = os.fork()
    if child == 0:
        time.sleep(1)
        os._exit(0)
    os.kill(child, signal.SIGTERM)
    ended += os.waitpid(child, 0)[1] == signal.SIGTERM
print(ended)
""",
    "asyncio": """
import asyncio
async def answer():
    return await asyncio.to_thread(int, '42')
print(asyncio.run(answer()))
""",
    "multiprocessing": """
import multiprocessing
here, there = multiprocessing.Pipe()
child = multiprocessing.get_context('fork').Process(target=there.send, args=[42])
child.start()
print(here.recv())
child.join()
""",
    "files": """
import pathlib, shutil, tempfile
pathlib.Path('a/b').mkdir(parents=True)
pathlib.Path('a/b/n').write_text('42')
pathlib.Path('a/b/n').touch()
shutil.copy('a/b/n', 'copy')
shutil.copytree('a', 'tree')
with tempfile.TemporaryDirectory() as folder:
    shutil.move('tree', folder)
    print(pathlib.Path(folder, 'tree/b/n').read_text())
shutil.rmtree('a')
""",
    "sqlite": """
import sqlite3
with sqlite3.connect('data.db') as database:
    database.execute('create table t as select 42 as n')
print(*sqlite3.connect('data.db').execute('select n from t').fetchone())
""",
    "clocks-and-chance": """
import datetime, os, platform, secrets, signal, uuid
datetime.datetime.now().astimezone(), secrets.token_hex(), uuid.uuid4(), platform.system()
signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGALRM])
signal.setitimer(signal.ITIMER_REAL, 0.001)
print(3 * signal.sigwait([signal.SIGALRM]) * bool(os.cpu_count()))
""",
}

COMPILED = {
    "c": """
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>
static void *save(void *name) {
    FILE *file = fopen(name, "w");
    fputs("42\\n", file);
    fclose(file);
    return NULL;
}
int main(void) {
    if (fork() == 0) {
        pthread_t thread;
        pthread_create(&thread, NULL, save, "answer");
        _exit(pthread_join(thread, NULL));
    }
    wait(NULL);
    return system("cat answer");
}
""",
    "tmpfile": """
#include <stdio.h>
int main(void) {
    FILE *file = tmpfile();
    if (!file) return 1;
    fputc(42, file);
    rewind(file);
    printf("%d\\n", fgetc(file));
}
""",
    "cpp": """
#include <cstdio>
#include <thread>
int main() {
    try {
        std::thread([] { std::printf("4"); }).join();
        throw 2;
    } catch (int digit) {
        std::printf("%d\\n", digit);
    }
}
""",
}


def assert_answers(run):
    assert (run["outcome"], run["stdout"], run["stderr"]) == ("ok", "42\n", ""), run
    assert run["safety_events"] == []


@pytest.mark.parametrize("name", PYTHON)
def test_python(hone, name):
    assert_answers(hone.run(PYTHON[name]))
    assert_answers(hone.new_session().run(PYTHON[name] + "pass"))


@pytest.mark.parametrize("name", COMPILED)
def test_compiled(hone, name):
    assert_answers(hone.run(COMPILED[name], "cpp" if name == "cpp" else "c"))


def test_an_installed_package(hone, account):
    if hone.account.python != account.python:
        pytest.skip("numpy is installed only for the tests' own Python")
    assert_answers(hone.run("import numpy\nprint(int((numpy.eye(42) @ numpy.ones(42)).sum()))"))


def test_a_signal_does_not_make_fork_or_kill_fail(hone):
    code = """
import os, signal
signal.signal(signal.SIGALRM, lambda *_: None)
signal.setitimer(signal.ITIMER_REAL, 0.0005, 0.0005)
for _ in range(100):
    child = os.fork()
    if child == 0:
        os._exit(0)
    os.waitpid(child, 0)
    os.kill(os.getpid(), 0)
signal.setitimer(signal.ITIMER_REAL, 0)
print(42)
"""
    assert_answers(hone.run(code))


def test_a_child_that_was_not_waited_for_may_finish(start_hone):
    code = """
import os, time
parent = os.getpid()
if os.fork() == 0:
    while os.getppid() == parent:
        time.sleep(0.01)
    print(42)
"""
    assert_answers(start_hone(HONE_RUN_KILL_GRACE_SECONDS=30).run(code))
