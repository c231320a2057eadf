"""Editing and arranging cells."""

from playwright.sync_api import expect

HOSTILE = '<img src=x onerror="alert(1)"><script>alert(2)</script>'


def contents(session):
    return [cell["content"] for cell in session.cells()]


def test_the_editor_indents_closes_brackets_and_undoes(session, window):
    cell = session.add("")
    expect(window.open(session).cell(1).editor).to_be_focused()
    window.keyboard.type("if True:\nprint(1")
    window.wait_until_saved()
    assert cell.read()["content"] == "if True:\n    print(1)"
    window.cell(1).write("mistake")
    window.keyboard.press("ControlOrMeta+z")
    expect(window.cell(1).editor).to_contain_text("print(1)")


def test_a_deleted_cell_comes_back_in_its_place_with_its_last_edit(session, window):
    for content in "abc":
        session.add(content)
    window.open(session).cell(2).write("edited")
    window.cell(2).choose("Cell actions", "Delete cell")
    expect(window.editors).to_have_text(["a", "c"])
    window.button("Undo").click()
    expect(window.editors).to_have_text(["a", "edited", "c"])
    assert contents(session) == ["a", "edited", "c"]


def test_cells_are_arranged_from_the_keyboard(session, window):
    for content in "abc":
        session.add(content)
    window.open(session).cell(1).editor.click()
    steps = [
        ("Escape", "abc", 1),
        ("Alt+ArrowDown", "bac", 2),
        ("Alt+ArrowDown", "bca", 3),
        ("ArrowUp", "bca", 2),
        ("Delete", "ba", 2),
        ("z", "bca", 2),
    ]
    for key, order, selected in steps:
        window.keyboard.press(key)
        expect(window.editors).to_have_text(list(order))
        expect(window.cell(selected).frame).to_be_focused()
    assert contents(session) == list("bca")
    window.keyboard.press("a")
    expect(window.cell(2).editor).to_be_focused()


def test_a_note_renders_markdown_and_nothing_else(session, window):
    window.open(session).button("Add note").click()
    note = window.cell(1)
    note.write(f"# Plan\n\n{HOSTILE}\n\n| a |\n|--:|\n| 1 |")
    window.keyboard.press("ControlOrMeta+Enter")
    expect(note.frame.get_by_role("heading")).to_have_text("Plan")
    expect(note.frame).to_contain_text(HOSTILE)
    expect(note.frame.get_by_role("cell", name="1")).to_have_css("text-align", "end")
    window.keyboard.press("Enter")
    expect(note.editor).to_be_focused()


def test_hostile_text_from_a_program_stays_text(session, window):
    session.add(f"print({HOSTILE!r})\nopen('<img src=x>', 'w').close()\nraise OSError({HOSTILE!r})")
    cell = window.open(session).cell(1)
    cell.run("Failed")
    cell.button("Details").click()
    expect(cell.output).to_have_text(HOSTILE)
    expect(cell.diagnostics).to_contain_text(HOSTILE)
    expect(window.files).to_contain_text("<img src=x>")
    expect(window.page.locator(".workspace :is(img, script)")).to_have_count(0)


def test_run_all_stops_at_the_first_failure(session, window):
    session.add("x = 1")
    session.add("A note", kind="note")
    session.add("x / 0")
    last = session.add("print('too far')")
    window.open(session).button("Run all").click()
    expect(window.cell(3).status).to_contain_text("Failed")
    expect(window.button("Run all")).to_be_visible()
    expect(window.cell(1).status).to_contain_text("Finished")
    assert last.read()["last_run"] is None


def test_restarting_python_forgets_its_variables(session, window):
    session.run("kept = 1")
    session.add("kept")
    window.open(session).button("Restart Python").click()
    expect(window.page.get_by_text("Python restarted")).to_be_visible()
    window.cell(2).run("Failed")


def test_session_options_reach_the_compiler_and_the_program(session, window):
    source = '#include <stdio.h>\nint main(int n, char **v) { printf("%d %s", N, v[n - 1]); }'
    session.add(source, "c")
    window.open(session).button("Session options").click()
    window.dialog.get_by_label("C standard").select_option("c11")
    window.dialog.get_by_label("Compiler flags").fill("-DN=7")
    window.dialog.get_by_label("Program arguments").fill('"two words"')
    window.button("Save").click()
    expect(window.dialog).to_be_hidden()
    window.cell(1).run()
    expect(window.cell(1).output).to_have_text("7 two words")
    assert session.read()["options"]["c_standard"] == "c11"


def test_a_models_cell_asks_before_its_first_run_however_it_is_run(session, window):
    session.add("print('mine')")
    session.add("print('theirs')", origin="model")
    cell = window.open(session).cell(2)
    expect(cell.frame).to_contain_text("From a model")
    for start in [
        cell.start,
        lambda: cell.editor.press("ControlOrMeta+Enter"),
        lambda: cell.editor.press("Shift+Enter"),
        window.button("Run all").click,
    ]:
        start()
        expect(window.dialog).to_contain_text("print('theirs')")
        window.keyboard.press("Escape")
    window.button("More help").click()
    expect(window.page.get_by_role("menuitem", name="Evaluate")).to_be_disabled()
    window.keyboard.press("Escape")
    assert [each["last_run"] for each in session.cells()] == [None, None]

    cell.editor.press("Shift+Enter")
    window.dialog.get_by_role("button", name="Run").click()
    expect(cell.output).to_have_text("theirs")
    expect(window.cell(3).editor).to_be_focused()
    cell.write("print('edited')")
    cell.run()
    expect(cell.frame).to_contain_text("From a model")
