"""Chromium, and windows that fail their test if they log an error."""

import contextlib
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from browser.window import Window
from support.waiting import PATIENCE_SECONDS

# The headless shell opens no window, which takes a good part off each test.
BROWSER_NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]


@pytest.fixture(scope="session")
def microphone(tmp_path_factory):
    """The WAV file that Chromium plays, once, each time that a page opens the microphone."""
    return tmp_path_factory.mktemp("microphone") / "sound.wav"


@pytest.fixture(scope="session")
def chromium(microphone):
    path = next(filter(None, map(shutil.which, BROWSER_NAMES)), None)
    assert path, "The browser tests need Chromium on PATH. scripts/test installs it."
    expect.set_options(timeout=PATIENCE_SECONDS * 1000)
    options = [
        "--disable-gpu",
        "--use-fake-ui-for-media-stream",
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-audio-capture={microphone}%noloop",
    ]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=options)


@pytest.fixture
def new_window(chromium):
    """`new_window(width=..., **options)` gives a window with a profile of its own."""
    windows = []
    with contextlib.ExitStack() as cleanup:

        def create(width=1440, **options):
            context = chromium.new_context(viewport={"width": width, "height": 900}, **options)
            cleanup.callback(context.close)
            context.set_default_timeout(PATIENCE_SECONDS * 1000)
            windows.append(Window(context.new_page()))
            return windows[-1]

        yield create
    assert [error for window in windows for error in window.errors] == []


@pytest.fixture
def window(new_window):
    """Ask for it after a test's servers, so that it closes before they go."""
    return new_window()


@pytest.fixture
def patient_hone(llama, start_hone):
    """A server whose model is `llama`, and whose time limits cannot beat a test to Stop."""
    limits = dict.fromkeys(["HONE_RUN_TIMEOUT", "HONE_RUN_CPU_SECONDS"], PATIENCE_SECONDS)
    return start_hone(**llama.env, **limits)


@pytest.fixture
def tutored(patient_hone):
    """A session on `patient_hone`."""
    return patient_hone.new_session()
