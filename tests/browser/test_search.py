"""Searching all sessions, and opening one at a hit."""

from playwright.sync_api import expect

FILLER = "".join(f"step_{number} = {number}\n" for number in range(80))


class SearchView:
    def __init__(self, window):
        self.window = window
        self.box = window.page.get_by_role("search")
        self.field = self.box.get_by_label("Search all sessions")
        self.hits = self.box.get_by_role("link")

    def open_best(self, words):
        self.window.keyboard.press("ControlOrMeta+Shift+F")
        expect(self.field).to_be_focused()
        self.field.fill(words)
        self.field.press("Enter")


def test_a_search_from_home_is_worked_by_keys_and_keeps_its_address(session, window):
    session.change(title="<b>Herons</b>")
    for _ in range(31):
        session.add("print('<i>egret</i>')")
    page, search = window.open_home(session.client).page, SearchView(window)
    expect(search.field).to_be_visible()
    window.keyboard.type("/egret")
    expect(search.box.get_by_role("status")).to_have_text("The best 30 results")
    expect(search.box.get_by_role("heading")).to_have_text("<b>Herons</b>")
    expect(search.hits.first).to_contain_text("print('<i>egret</i>')")
    expect(search.hits.first.locator("mark")).to_have_text("egret")
    window.button("Show more").press("Enter")
    expect(search.hits.nth(30)).to_be_focused()
    window.keyboard.press("ArrowUp")
    expect(search.hits.nth(29)).to_be_focused()

    window.keyboard.press("Enter")
    expect(page.locator(".cm-content:focus")).to_be_in_viewport()
    page.go_back()
    expect(search.field).to_have_value("egret")
    search.field.fill('"egret AND* (')
    expect(search.box).to_contain_text("No results")

    window.tolerate("500")
    page.route("**/api/search?*", lambda route: route.fulfill(status=500), times=1)
    search.field.fill("heron")
    window.button("Try again").click()
    expect(search.hits).to_have_count(1)
    search.field.press("Escape")
    expect(page.get_by_role("heading", name="Continue where you were")).to_be_visible()


def test_each_kind_of_hit_opens_at_its_place(session, window):
    hone, page, search = session.client, window.page, SearchView(window)
    handout = "# Birds\n\n" + "Some words to read.\n\n" * 60 + "A bittern is shy.\n"
    hone.call("PUT", f"{session.path}/handout/birds.md", content=handout)
    hone.post(f"{session.path}/checklist", text="Count each plover")
    session.write("lib/marsh.py", f"{FILLER}curlew = 1\n{FILLER}")
    cells = [session.add("x = 1\n" * 5) for _ in range(30)]
    cells[25].change(content=f"{FILLER}avocet = 1\n{FILLER}")
    for question in ["What is a dunlin?", *["And then?"] * 21]:
        session.ask(question).finish()
    window.open(session)
    caret_line = page.locator(".cm-focused .cm-activeLine")

    for words, found in [
        ("curlew", caret_line),
        ("bittern", window.handout.locator("mark:focus")),
        ("dunlin", window.tutor.log.locator("article:focus")),
        ("plover", page.locator(".item-frame:focus-within")),
        ("avocet", caret_line),
    ]:
        search.open_best(words)
        expect(found).to_contain_text(words)
        expect(found).to_be_in_viewport()

    page.reload()
    expect(caret_line).to_have_text("avocet = 1")
    expect(caret_line).to_be_in_viewport()
    cells[25].delete()
    page.reload()
    expect(page.get_by_text("That cell is no longer in this session")).to_be_visible()
