"""The API runs code, and any web page can reach loopback."""

import re
import stat

import httpx
import psutil
import pytest

from support.client import refusal


@pytest.fixture
def stranger(shared_hone):
    with httpx.Client(base_url=shared_hone.url, trust_env=False, verify=False) as client:
        yield client


def test_the_server_listens_on_loopback_only(shared_hone):
    sockets = psutil.Process(shared_hone.process.pid).net_connections()
    listening = [tuple(each.laddr) for each in sockets if each.status == psutil.CONN_LISTEN]
    assert listening == [("127.0.0.1", shared_hone.port)]


def test_every_route_needs_the_token(shared_hone, stranger):
    paths = shared_hone.get("/api/openapi.json")["paths"]
    assert "/api/run" in paths
    for path, operations in paths.items():
        for method in operations.keys() - {"parameters"}:
            response = stranger.request(method, re.sub(r"\{\w+\}", "1", path))
            assert "token" in refusal(response, 401, "unauthorized"), f"{method} {path}"


@pytest.mark.parametrize(
    "header", ["Bearer", "Bearer wrong", "Bearer {short}", "Bearer {token}x", "Basic {token}"]
)
def test_a_wrong_token_is_refused(shared_hone, stranger, header):
    header = header.format(token=shared_hone.token, short=shared_hone.token[:-1])
    refusal(stranger.get("/api/health", headers={"Authorization": header}), 401, "unauthorized")


@pytest.mark.parametrize(
    "host", ["evil.example", "evil.example:{port}", "127.0.0.1.evil.example:{port}", "127.0.0.1:1"]
)
@pytest.mark.parametrize("path", ["/", "/api/health"])
def test_a_foreign_host_is_refused_even_with_the_token(shared_hone, host, path):
    response = shared_hone.http.get(path, headers={"Host": host.format(port=shared_hone.port)})
    refusal(response, 403, "forbidden")


@pytest.mark.parametrize(
    "origin",
    [
        "null",
        "https://evil.example",
        "http://127.0.0.1:1",
        "http://127.0.0.1",
        "http://127.0.0.1:{port}.evil.example",
    ],
)
def test_a_foreign_origin_changes_nothing_even_with_the_token(shared_hone, origin):
    before = shared_hone.get("/api/sessions")
    headers = {"Origin": origin.format(port=shared_hone.port)}
    refusal(shared_hone.http.post("/api/sessions", json={}, headers=headers), 403, "forbidden")
    assert shared_hone.get("/api/sessions") == before


@pytest.mark.parametrize("name", ["127.0.0.1", "localhost"])
def test_its_own_page_is_accepted_under_either_name(shared_hone, name):
    host = f"{name}:{shared_hone.port}"
    headers = {"Host": host, "Origin": f"http://{host}"}
    assert shared_hone.http.get("/api/health", headers=headers).status_code == 200


def test_a_preflight_grants_nothing(stranger):
    headers = {"Origin": "https://evil.example", "Access-Control-Request-Method": "POST"}
    response = stranger.options("/api/run", headers=headers)
    assert response.status_code == 403
    assert not [name for name in response.headers if name.startswith("access-control-")]


def test_the_page_may_load_only_its_own_scripts_and_cannot_be_framed(stranger):
    page = stranger.get("/")
    assert page.headers["Content-Type"].startswith("text/html")
    rules = [rule.split() for rule in page.headers["Content-Security-Policy"].split(";")]
    policy = {rule[0]: rule[1:] for rule in rules if rule}
    assert policy["default-src"] in (["'none'"], ["'self'"])
    assert policy.get("script-src", policy["default-src"]) == ["'self'"]
    assert policy.get("connect-src", policy["default-src"]) == ["'self'"]
    assert policy["frame-ancestors"] == ["'none'"]
    assert not re.search(r"https?:|\*", page.headers["Content-Security-Policy"])
    assert page.headers["X-Content-Type-Options"] == "nosniff"
    assert page.headers["Referrer-Policy"] == "no-referrer"


def test_the_page_and_all_it_links_come_from_the_binary_without_the_token(shared_hone, stranger):
    page = stranger.get("/").text
    links = re.findall(r'(?:src|href)="(?!data:)([^"]+)"', page)
    assert any(".js" in link for link in links)
    assert shared_hone.token not in page
    for link in links:
        assert "//" not in link
        asset = stranger.get(link)
        assert asset.status_code == 200
        assert not asset.headers["Content-Type"].startswith("text/html")
        assert shared_hone.token.encode() not in asset.content


@pytest.mark.parametrize("path", ["/%2e%2e/runtime/warden", "/..%2fruntime%2fwarden"])
def test_only_the_web_assets_are_served(stranger, path):
    response = stranger.get(path)
    assert response.status_code == 404 or response.content == stranger.get("/").content


def test_the_token_is_private_random_and_kept_across_restarts(start_hone, shared_hone):
    hone = start_hone()
    token = hone.token
    assert len(token) >= 22
    assert token != shared_hone.token
    assert (hone.data / "token").read_text().strip() == token
    assert stat.S_IMODE((hone.data / "token").stat().st_mode) == 0o600
    assert stat.S_IMODE(hone.data.stat().st_mode) == 0o700
    hone.restart()
    assert hone.token == token
