"""Downloading weights from a hub that the test runs, and putting them to use."""

import fcntl
import resource
import time
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from support.client import refusal
from support.hub import (
    SIGNATURE,
    SIZE,
    Drop,
    Reply,
    Stall,
    sha256,
    wait_for_weight,
    wait_until_done,
    wait_until_settled,
    weight_in,
    weight_of,
    weights,
)
from support.llama import ScriptedLlama
from support.picking import choose, pickable_hone

PINNED = weights("pinned")
PAGE = b"<html>Sign in to this network</html>"


@pytest.fixture(scope="module")
def home():
    """The server that settings.ini names, which is not running."""
    with closing(ScriptedLlama()) as llama:
        yield llama


@pytest.fixture(scope="module")
def shared(account, home, shared_hub):
    shared_hub.add("pinned", PINNED, sha256=sha256(PINNED).upper(), revision="v2", file="q4/a.gguf")
    shared_hub.add("vast", weights("vast"), size=10**15)
    with pickable_hone(account, home, **shared_hub.env) as hone:
        yield hone


@pytest.fixture
def hone(shared, hub):
    yield shared
    for weight in shared.get("/api/weights")["weights"]:
        if weight["state"] != "absent":
            shared.delete(f"/api/weights/{weight['id']}")


def download(hone, name="middle", **body):
    hone.post(f"/api/weights/{name}/download", **body)
    return wait_until_settled(hone, name)


def stall(hone, hub, name="middle", after=50_000, **body):
    hub.next_fetch(step := Stall(after))
    hone.post(f"/api/weights/{name}/download", **body)
    assert wait_until_done(hone, name, after)["state"] == "downloading"
    return step


def pause(hone, name="middle"):
    return weight_in(hone.delete(f"/api/weights/{name}/download"), name)


def assert_whole(weight, content):
    assert (weight["state"], weight["message"]) == ("ready", None)
    assert weight["done"] == weight["size"] == len(content)
    assert Path(weight["path"]).read_bytes() == content


def stored_bytes(hone):
    return sum(path.stat().st_size for path in (hone.data / "weights").rglob("[!.]*.*"))


def test_the_list_says_what_would_come_from_where_and_asks_the_hub_nothing(hone, hub):
    listing = hone.get("/api/weights")
    assert 0 < listing["memory"] <= psutil.virtual_memory().total
    assert listing["free_disk"] == pytest.approx(psutil.disk_usage(hone.data).free, rel=0.2)
    assert [w["id"] for w in listing["weights"] if w["recommended"]] == ["middle", "voice"]
    assert [w["id"] for w in listing["weights"] if not w["fits"]] == ["huge", "vast"]
    pinned = weight_in(listing, "pinned")
    assert pinned["source"] == f"{hub.url}/maker/pinned/resolve/v2/q4/a.gguf"
    assert (pinned["state"], pinned["pinned"], pinned["path"]) == ("absent", True, None)
    assert hub.visits == []


@pytest.mark.parametrize("redirects", [True, False])
@pytest.mark.parametrize("name", ["middle", "pinned"])
def test_a_download_is_whole_and_is_made_once(hone, hub, name, redirects):
    hub.redirects = redirects
    assert_whole(download(hone, name), hub.files[name])
    assert not download(hone, name)["in_use"]
    assert [visit.method for visit in hub.visits] == ["HEAD", "GET"]
    assert hub.visits[1].path.endswith(SIGNATURE) == redirects
    for visit in hub.visits:
        assert visit.headers["Accept-Encoding"] == "identity"
        assert "Authorization" not in visit.headers


def test_a_renamed_repository_and_a_store_that_redirects_are_followed(hone, hub):
    hub.next_description(Reply(307, {"Location": "/maker/small/resolve/main/small.gguf"}))
    hub.next_fetch(Reply(302, {"Location": f"small{SIGNATURE}"}, b"Moved"))
    assert_whole(download(hone), hub.files["small"])


def test_a_paused_download_goes_on_from_where_it_was(hone, hub):
    stall(hone, hub)
    hone.post("/api/weights/middle/download")
    paused = pause(hone)
    assert (paused["state"], paused["done"], paused["message"]) == ("partial", 50_000, None)
    assert_whole(download(hone), hub.files["middle"])
    assert hub.ranges == [None, "bytes=50000-"]


def test_a_connection_that_keeps_dropping_is_resumed_while_it_gets_further(hone, hub):
    hub.next_fetch(*[Drop(10_000)] * 12)
    assert_whole(download(hone), hub.files["middle"])
    assert hub.ranges == [None, *(f"bytes={10_000 * n}-" for n in range(1, 13))]


def test_a_busy_store_is_waited_for_and_the_wait_can_be_ended(hone, hub):
    hub.next_fetch(Drop(10_000), *[Reply(503, {}, b"Busy")] * 6)
    hone.post("/api/weights/middle/download")
    waiting = wait_for_weight(hone, "middle", lambda weight: "503" in (weight["message"] or ""))
    assert waiting["state"] == "downloading" and "Trying again" in waiting["message"]
    paused = pause(hone)
    assert (paused["state"], paused["done"], paused["message"]) == ("partial", 10_000, None)


def test_a_server_that_ignores_ranges_is_read_from_the_start(hone, hub):
    hub.honours_ranges = False
    hub.next_fetch(Drop(50_000))
    assert_whole(download(hone), hub.files["middle"])
    assert hub.ranges == [None, "bytes=50000-"]


def test_a_file_that_changed_on_the_hub_is_begun_again(hone, hub):
    stall(hone, hub)
    pause(hone)
    hub.replacements["middle"] = weights("newer", size=SIZE + 1234)
    assert_whole(download(hone), hub.replacements["middle"])
    assert hub.ranges == [None, None]


@pytest.mark.parametrize("damaged", ["on the way", "on disk"])
def test_damaged_bytes_are_deleted_and_never_used(hone, hub, damaged):
    if damaged == "on disk":
        stall(hone, hub)
        pause(hone)
        (hone.data / "weights/middle/middle.gguf.partial").write_bytes(bytes(50_000))
    else:
        hub.next_fetch(Reply(200, {}, weights("other")))
    failed = download(hone, use=True)
    assert (failed["state"], failed["in_use"], stored_bytes(hone)) == ("failed", False, 0)
    assert "SHA-256" in failed["message"]
    assert_whole(download(hone), hub.files["middle"])


def redirect(location, content=PINNED):
    linked = {"X-Linked-ETag": f'"{sha256(content)}"', "X-Linked-Size": len(content)}
    return Reply(302, {"Location": location, **linked})


@pytest.mark.parametrize(
    ("name", "replies", "cause"),
    [
        ("middle", [Reply(404)], "does not have that file"),
        ("middle", [Reply(401)], "refuses"),
        ("middle", [Reply(500)], "HTTP 500"),
        ("middle", [Reply(200, {"ETag": f'"{"a" * 40}"'}, PAGE)], "no SHA-256"),
        ("middle", [Reply(200, {"ETag": f'W/"{"a" * 64}"'}, bytes(2 * SIZE))], "much more"),
        ("middle", [Reply(307, {"Location": "middle.gguf"})] * 11, "without end"),
        ("pinned", [redirect("unknown-scheme://127.0.0.1/a")], "no web address"),
        ("pinned", [Reply(200, {"ETag": f'"{"a" * 64}"'}, PINNED)], "catalogue describes"),
        ("pinned", [Reply(200, {}, PAGE)], "catalogue describes"),
    ],
)
def test_what_the_hub_should_not_say_stops_a_download_before_it_begins(
    hone, hub, name, replies, cause
):
    hub.next_description(*replies)
    failed = download(hone, name)
    assert failed["state"] == "failed" and cause in failed["message"]
    assert hub.ranges == []


def test_a_pinned_file_needs_no_word_from_the_hub(hone, hub):
    hub.next_description(Reply(200, {"Content-Length": None}))
    assert_whole(download(hone, "pinned"), PINNED)


@pytest.mark.parametrize(
    "reply",
    [
        Reply(200, {}, PAGE),
        Reply(206, {"Content-Range": f"bytes 0-35/{SIZE}"}, PAGE),
        Reply(206, {}, PAGE),
        Reply(403, {}, PAGE),
    ],
)
def test_a_wrong_reply_costs_nothing_that_has_come(hone, hub, reply):
    hub.next_fetch(Drop(50_000), reply)
    failed = download(hone)
    assert (failed["state"], failed["done"]) == ("failed", 50_000)
    assert "127.0.0.1" in failed["message"] and "Policy" not in failed["message"]
    assert_whole(download(hone), hub.files["middle"])
    assert hub.ranges[-1] == "bytes=50000-"


def test_no_more_is_written_than_the_hub_stated(hone, hub):
    hub.next_fetch(Reply(200, {"Content-Length": None}, bytes(3 * SIZE)))
    assert download(hone)["state"] == "failed"
    assert stored_bytes(hone) <= SIZE


def test_free_disk_is_checked_before_the_hub_is_asked(hone, hub):
    message = refusal(hone.http.post("/api/weights/vast/download"), 409, "conflict")
    assert "1.0" in message and "PB" in message and "HONE_WEIGHTS_DIR" in message
    assert (weight_of(hone, "vast")["state"], hub.visits) == ("absent", [])


@pytest.mark.skipif(not psutil.LINUX, reason="Only Linux can limit a running process.")
def test_a_disk_that_fills_up_is_named_and_the_download_goes_on_later(hone, hub):
    server = psutil.Process(hone.process.pid)
    before = server.rlimit(resource.RLIMIT_FSIZE)
    server.rlimit(resource.RLIMIT_FSIZE, (70_001, before[1]))
    try:
        failed = download(hone)
    finally:
        server.rlimit(resource.RLIMIT_FSIZE, before)
    assert (failed["state"], failed["done"]) == ("failed", 70_001)
    assert "Cannot write" in failed["message"]
    assert_whole(download(hone), hub.files["middle"])


def test_weights_are_put_to_use_when_whole_and_given_up_when_removed(hone, hub):
    step = stall(hone, hub)
    hone.post("/api/weights/middle/download", use=True)
    assert "not been downloaded" in refusal(
        hone.http.post("/api/weights/middle/use"), 409, "conflict"
    )
    voice = download(hone, "voice", use=True)
    step.release()
    middle = wait_until_settled(hone, "middle")
    assert middle["in_use"] and hone.get("/api/models")["choice"]["file"] == middle["path"]
    assert voice["in_use"] and voice["path"] in str(hone.get("/api/speech"))

    download(hone, "small")
    listing = hone.post("/api/weights/small/use")
    assert [w["id"] for w in listing["weights"] if w["in_use"]] == ["small", "voice"]
    for name in ("small", "middle", "voice"):
        assert weight_in(hone.delete(f"/api/weights/{name}"), name)["state"] == "absent"
    assert not hone.get("/api/models")["choice"].get("file") and stored_bytes(hone) == 0
    assert voice["path"] not in str(hone.get("/api/speech"))


def test_removing_stops_a_download_and_forgets_the_wish_to_use_it(hone, hub):
    stall(hone, hub, use=True)
    assert weight_in(hone.delete("/api/weights/middle"), "middle")["state"] == "absent"
    assert stored_bytes(hone) == 0
    assert not download(hone)["in_use"]


def test_wrong_requests_name_the_mistake(hone):
    assert "middle" in refusal(hone.http.post("/api/weights/%2E%2E%2Fa/download"), 404, "not_found")
    wrong = hone.http.post("/api/weights/middle/download", json={"use": "yes"})
    assert "use" in refusal(wrong, 400, "invalid")


def test_the_speed_counts_only_what_has_come_since_resuming(hone, hub):
    stall(hone, hub, after=150_000)
    assert "rate" not in pause(hone)
    hub.next_fetch(Stall(1000))
    start = time.monotonic()
    hone.post("/api/weights/middle/download")
    weight = wait_for_weight(hone, "middle", lambda weight: "rate" in weight)
    assert 1000 / (time.monotonic() - start) <= weight["rate"] <= 1000 / 0.5
    assert weight["seconds_left"] == pytest.approx((SIZE - 151_000) / weight["rate"])


def test_a_reader_that_is_suspended_is_not_waited_for(hone):
    (folder := hone.data / "weights/small").mkdir(parents=True, exist_ok=True)
    with (folder / ".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_SH)
        response = hone.http.post("/api/weights/small/download", json={})
    assert "suspended" in refusal(response, 503, "unavailable")


def test_the_offer_stands_only_while_a_model_is_wanting(hone, hub, home):
    def offered():
        return hone.get("/api/weights")["offer"]

    assert offered()
    home.start()
    assert not offered()
    home.stop()
    choose(hone, api="none")
    assert not offered()
    choose(hone)
    stall(hone, hub)
    assert not offered()
    assert hone.delete("/api/weights/middle")["offer"]
    assert not hone.delete("/api/weights/offer")["offer"]
    hone.restart()
    assert not offered()


def test_a_download_outlives_a_stop_and_a_kill_and_waits_to_be_resumed(start_hone, hub):
    hone = start_hone(**hub.env)
    for end, done in ((hone.stop, 50_000), (hone.kill, 100_000)):
        hub.next_fetch(Stall(50_000))
        hone.post("/api/weights/middle/download")
        wait_until_done(hone, "middle", done)
        end()
        weight = weight_of(hone.start(), "middle")
        assert (weight["state"], weight["done"]) == ("partial", done)

    whole = download(hone, use=True)
    assert hub.ranges == [None, "bytes=50000-", "bytes=100000-"]
    assert Path(whole["path"]).read_bytes() == hub.files["middle"]
    assert not whole["in_use"] and "HONE_MODEL_API" in whole["message"]
