"""A session's files."""

import pytest
from playwright.sync_api import expect

from browser.window import replace_text


def open_file(window, name):
    window.files.get_by_title(name, exact=True).click()
    return window.page.get_by_label(f"Text of {name}")


def test_a_file_is_created_used_renamed_downloaded_and_deleted(session, window):
    session.add("print(open('data/n.txt').read())")
    window.open(session).button("New file").click()
    window.submit_name("data/n.txt")
    expect(window.page.get_by_label("Text of data/n.txt")).to_be_focused()
    window.keyboard.type("größe")
    window.button("Run all").click()
    expect(window.cell(1).output).to_have_text("größe")

    window.choose("Actions for data/n.txt", "Rename")
    window.submit_name("m #1.txt")
    with window.page.expect_download() as download:
        window.choose("Actions for m #1.txt", "Download")
    assert download.value.suggested_filename == "m #1.txt"
    assert download.value.path().read_bytes() == "größe".encode()

    open_file(window, "m #1.txt")
    window.page.reload()
    expect(window.page.get_by_label("Text of m #1.txt")).to_have_text("größe")
    window.choose("Actions for m #1.txt", "Delete")
    window.button("Delete").click()
    expect(window.cell(1).editor).to_be_visible()
    assert session.files() == []


def test_files_are_uploaded_by_picker_and_by_drop(session, window):
    session.write("kept.txt", "old")
    with window.open(session).page.expect_file_chooser() as chooser:
        window.button("Upload files").click()
    chooser.value.set_files({"name": "raw.bin", "mimeType": "text/plain", "buffer": b"\xff\0\r"})
    expect(window.files).to_contain_text("raw.bin")
    assert session.download("raw.bin") == b"\xff\0\r"

    dropped = window.page.evaluate_handle("""() => {
        const transfer = new DataTransfer();
        transfer.items.add(new File(["new"], "kept.txt"));
        return transfer;
    }""")
    window.files.dispatch_event("drop", {"dataTransfer": dropped})
    expect(window.dialog).to_contain_text("kept.txt")
    assert session.download("kept.txt") == b"old"
    window.button("Replace").click()
    expect(window.dialog).to_be_hidden()
    assert session.download("kept.txt") == b"new"


def test_a_new_file_cannot_take_a_name_in_use(session, window):
    session.write("a.txt", "precious")
    window.open(session).button("New file").click()
    window.submit_name("a.txt")
    expect(window.dialog.get_by_role("alert")).to_contain_text("already")
    assert session.download("a.txt") == b"precious"


@pytest.mark.parametrize(
    ("before", "after"),
    [(b"\xef\xbb\xbfa\r\nb", b"\xef\xbb\xbfa\r\nb\r\nc"), (b"a\r\nb\n", b"a\r\nb\n\nc")],
    ids=["windows", "mixed"],
)
def test_editing_keeps_line_ends_and_the_byte_order_mark(session, window, before, after):
    session.write("a.txt", before)
    editor = open_file(window.open(session), "a.txt")
    editor.press("ControlOrMeta+End")
    window.keyboard.type("\nc")
    window.wait_until_saved()
    assert session.download("a.txt") == after


def test_files_that_an_editor_would_damage_are_download_only(session, window):
    session.write("latin.txt", "größe".encode("latin-1"))
    session.write("large.txt", "x" * 1_000_001)
    window.open(session)
    for name, reason in [("latin.txt", "not UTF-8"), ("large.txt", "too large")]:
        editor = open_file(window, name)
        expect(window.page.get_by_role("region", name=name)).to_contain_text(reason)
        expect(editor).to_have_count(0)


def test_an_open_file_shows_what_a_program_writes(session, window):
    session.write("log.txt", "old")
    session.add("with open('log.txt', 'w') as log:\n    log.write('new')")
    editor = open_file(window.open(session), "log.txt")
    expect(editor).to_have_text("old")
    window.button("Run all").click()
    window.cell(1).button("log.txt").click()
    expect(editor).to_have_text("new")


def test_a_file_changed_elsewhere_is_not_overwritten(session, window):
    session.write("a.txt", "before")
    editor = open_file(window.open(session), "a.txt")
    expect(editor).to_have_text("before")
    window.tolerate("409")
    session.write("a.txt", "theirs")
    replace_text(editor, "mine")
    window.button("Keep both").click()
    window.wait_until_saved()
    assert (session.download("a.txt"), session.download("a-2.txt")) == (b"theirs", b"mine")
