"""Panes, themes and help."""

import re

import pytest
from playwright.sync_api import expect

# The contrast of every text colour on every surface, as WCAG defines it.
LOWEST_CONTRAST = """() => {
    const probe = document.body.appendChild(document.createElement("i"));
    const luminance = (token) => {
        probe.style.color = `var(--${token})`;
        const [r, g, b] = getComputedStyle(probe).color.match(/\\d+/g).map((byte) => byte / 255)
            .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    };
    const inks = "text muted accent red green yellow blue magenta cyan orange".split(" ");
    const surfaces = "canvas surface sunken raised on-accent".split(" ");
    return Math.min(...inks.map(luminance).flatMap((ink) =>
        surfaces.map(luminance).map((surface) => Math.max(ink / surface, surface / ink))));
}"""


def test_the_theme_follows_the_system_until_one_is_chosen(shared_hone, new_window):
    window = new_window(color_scheme="dark").open_home(shared_hone)
    body = window.page.locator("body")
    expect(body).to_have_css("background-color", re.compile(r"rgb\(\d\d,"))
    assert window.page.evaluate(LOWEST_CONTRAST) >= 4.5
    window.choose("Theme", "Light")
    window.page.reload()
    expect(body).to_have_css("background-color", re.compile(r"rgb\(2\d\d,"))
    assert window.page.evaluate(LOWEST_CONTRAST) >= 4.5


def test_panes_resize_and_fold_and_stay_so(session, window):
    handle = window.open(session).page.get_by_role("separator", name="Width of Tutor")
    handle.hover()
    window.page.mouse.down()
    window.page.mouse.move(1440 - 500, 300)
    window.page.mouse.up()
    handle.press("ArrowLeft")
    window.keyboard.press("ControlOrMeta+b")
    window.page.reload()
    expect(window.tutor.pane).to_have_css("width", "524px")
    expect(window.files).to_be_hidden()


@pytest.mark.parametrize("width", [1024, 390])
def test_a_small_window_gives_the_code_most_room_and_reaches_the_rest(session, new_window, width):
    session.run(f"print('{'wide ' * 60}')")
    session.write("a.txt", "text")
    window = new_window(width).open(session)
    assert window.cell(1).frame.bounding_box()["width"] > width / 2
    assert window.page.evaluate("document.documentElement.scrollWidth") == width
    window.keyboard.press("ControlOrMeta+k")
    expect(window.tutor.question).to_be_in_viewport()
    window.button("More help").click()
    expect(window.page.get_by_role("menu")).to_be_in_viewport(ratio=1)
    expect(window.page.get_by_role("menuitem", name="Suggest an approach")).to_be_focused()
    window.keyboard.press("Escape")
    window.button("Files pane").click()
    window.files.get_by_title("a.txt", exact=True).click()
    expect(window.page.get_by_label("Text of a.txt")).to_be_focused()


def test_a_question_mark_lists_the_shortcuts_except_while_typing(session, window):
    session.add("")
    expect(window.open(session).cell(1).editor).to_be_focused()
    for key in ["?", "Escape"]:
        window.keyboard.press(key)
    expect(window.cell(1).editor).to_have_text("?")
    expect(window.cell(1).frame).to_be_focused()
    window.keyboard.press("?")
    expect(window.dialog).to_contain_text("Run and go to the next cell")
    window.keyboard.press("Escape")
    expect(window.dialog).to_be_hidden()
    expect(window.cell(1).frame).to_be_focused()
