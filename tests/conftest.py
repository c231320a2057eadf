"""Fixtures for every test that drives the real binary."""

import contextlib
import os
import shutil
import signal
import tempfile
from pathlib import Path

import pytest

from support.account import Account
from support.hub import ScriptedHub
from support.llama import ScriptedLlama
from support.server import Hone
from support.teacher import Teacher

SCRATCH_VARIABLE = "HONE_TEST_SCRATCH"


def pytest_addoption(parser):
    parser.addoption("--models", action="store_true", help="also test with real model weights")


def pytest_ignore_collect(collection_path, config):
    if collection_path == Path(__file__).parent / "models" and not config.getoption("models"):
        return True
    return None


def pytest_configure(config):
    """One folder for the whole run, which pytest's workers share and another user can enter."""
    if hasattr(config, "workerinput"):
        return
    folder = Path(tempfile.mkdtemp(prefix="hone-test-")).resolve()
    folder.chmod(0o755)
    os.environ[SCRATCH_VARIABLE] = str(folder)
    config.add_cleanup(lambda: shutil.rmtree(folder, ignore_errors=True))


@pytest.fixture(scope="session", autouse=True)
def _no_ignored_signals():
    """Under nohup or in the background, servers would inherit deafness to the tests' signals."""
    for number in (signal.SIGHUP, signal.SIGINT):
        if signal.getsignal(number) == signal.SIG_IGN:
            signal.signal(number, lambda *_: None)


@pytest.fixture(scope="session")
def account():
    """The user who runs the tests. `account.command(...)` runs a `hone` command."""
    return Account.current(Path(os.environ[SCRATCH_VARIABLE]))


@pytest.fixture(scope="session")
def ordinary_account():
    """The same as `account`, unless that is root."""
    return Account.ordinary(Path(os.environ[SCRATCH_VARIABLE]))


@contextlib.contextmanager
def _servers(request):
    with contextlib.ExitStack() as cleanup:

        def start(*, ordinary=False, data=None, **env):
            account = request.getfixturevalue("ordinary_account" if ordinary else "account")
            server = Hone(account, data, **env)
            cleanup.callback(server.stop)
            return server.start()

        yield start


@pytest.fixture
def start_hone(request):
    """`start_hone(ordinary=False, data=None, HONE_X=...)` gives a server for this test."""
    with _servers(request) as start:
        yield start


@pytest.fixture(scope="module")
def start_shared_hone(request):
    """Like `start_hone`, for fixtures that serve a whole file of tests."""
    with _servers(request) as start:
        yield start


@pytest.fixture
def hone(start_hone):
    """A server on empty data, with no model."""
    return start_hone()


@pytest.fixture(scope="module")
def shared_hone(start_shared_hone):
    """One server with no model for a file of tests, none of which may stop it."""
    return start_shared_hone()


@pytest.fixture
def session(shared_hone):
    """An empty session on `shared_hone`."""
    session = shared_hone.new_session()
    yield session
    shared_hone.http.delete(session.path)


@pytest.fixture(scope="module")
def teacher(start_shared_hone, account):
    """Adds exercises to one server for a file of tests."""
    return Teacher(start_shared_hone, account.new_folder())


@pytest.fixture
def absent_llama():
    """A scripted llama-server that is not there until its `start()`."""
    with contextlib.closing(ScriptedLlama()) as llama:
        yield llama


@pytest.fixture
def llama(absent_llama):
    """A scripted llama-server. Give Hone its address with `start_hone(**llama.env)`."""
    return absent_llama.start()


@pytest.fixture(scope="module")
def shared_llama():
    """One for a file of tests, each of which must use up the replies that it queues."""
    with contextlib.closing(ScriptedLlama()) as llama:
        yield llama.start()


@pytest.fixture(scope="module")
def shared_hub(account):
    with contextlib.closing(ScriptedHub(account.new_folder())) as hub:
        yield hub


@pytest.fixture
def hub(shared_hub):
    """A model hub with a few small files. Give Hone its address with `start_hone(**hub.env)`."""
    shared_hub.reset()
    return shared_hub


@pytest.fixture
def serve():
    """`serve(ScriptedOllama(...))` starts any scripted server for this test."""
    with contextlib.ExitStack() as cleanup:
        yield lambda server: cleanup.enter_context(contextlib.closing(server)).start()
