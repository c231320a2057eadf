"""Getting in, and the list of sessions."""

import pytest
from playwright.sync_api import expect


def test_the_token_leaves_the_address_and_survives_a_reload(shared_hone, window):
    window.open_home(shared_hone)
    expect(window.status).to_contain_text("Nothing leaves this machine")
    assert shared_hone.token not in window.page.url
    window.page.reload()
    expect(window.button("New Python session")).to_be_visible()


@pytest.mark.parametrize("query", ["", "?token=wrong"])
def test_without_the_token_the_page_says_how_to_get_in(shared_hone, window, query):
    window.tolerate("401")
    window.page.goto(f"{shared_hone.url}/{query}")
    expect(window.page.get_by_role("heading")).to_have_text("Open Hone from your terminal")


def test_a_new_c_session_opens_inside_main(shared_hone, window):
    window.open_home(shared_hone).button("New C session").click()
    expect(window.cell(1).editor).to_be_focused()
    window.keyboard.type('puts("typed");')
    window.keyboard.press("Shift+Enter")
    expect(window.cell(1).output).to_have_text("typed")


def test_a_session_is_continued_renamed_and_deleted(hone, window):
    session = hone.new_session(title="Loops")
    hone.new_session(title="Other")
    window.open(session).tutor.question.fill("an unsent question")
    window.page.get_by_role("link", name="all sessions").click()
    expect(window.page.locator(".continue")).to_contain_text("Loops")

    window.choose("Actions for Loops", "Rename")
    window.submit_name("<b>Lists</b>")
    window.choose("Actions for <b>Lists</b>", "Delete")
    window.button("Cancel").click()
    assert session.read()["title"] == "<b>Lists</b>"

    window.choose("Actions for <b>Lists</b>", "Delete")
    window.button("Delete for good").click()
    expect(window.page.get_by_role("listitem")).to_have_count(1)
    assert [found["title"] for found in hone.get("/api/sessions")] == ["Other"]
    assert "unsent" not in window.page.evaluate("JSON.stringify(localStorage)")


def test_the_address_of_a_deleted_session_says_so(shared_hone, window):
    window.tolerate("404")
    window.page.goto(f"{shared_hone.page_url}#/sessions/gone")
    window.button("See all sessions").click()
    expect(window.button("New Python session")).to_be_visible()


def test_the_status_line_admits_that_links_are_checked(start_hone, window):
    window.open_home(start_hone(HONE_DOCS_ONLINE=1, HONE_DOCS_ALLOWLIST="127.0.0.1"))
    expect(window.status).to_contain_text("addresses of references leave this machine")
