"""A failure says why, at the place where it happened."""

from playwright.sync_api import expect

FIVE_WARNINGS = "int main(void) {\n" + "".join(f"    int spare{n};\n" for n in range(5)) + "}\n"


def words(diagnostic, field="explanation"):
    """As the page shows them."""
    return diagnostic[field].replace("`", "")


def test_a_traceback_shows_once_and_only_on_request(session, window):
    session.add("print('before')\n1 / 0")
    cell = window.open(session).cell(1)
    cell.run("Failed")
    expect(cell.output).to_have_text("before")
    expect(cell.frame).not_to_contain_text("Traceback")
    cell.button("Details").click()
    assert cell.frame.inner_text().count("Traceback") == 1


def test_the_marker_counts_characters_as_the_learner_does(session, window):
    session.add('größe = "🙂"; print(größe + missing)')
    cell = window.open(session).cell(1)
    cell.run("Failed")
    expect(cell.marks).to_have_text("missing")
    cell.button("line 1").click()
    expect(cell.editor).to_be_focused()
    window.keyboard.type("_")
    expect(cell.editor).to_have_text('größe = "🙂"; print(größe + _missing)')
    expect(cell.marks).to_have_count(0)


def test_an_error_is_explained_under_its_line_until_that_line_is_edited(session, window):
    [error] = session.run("first = 1\nprint(first + missing)\nlast = 3")["diagnostics"]
    cell = window.open(session).cell(1)
    line_above_note = cell.frame.locator(".cm-line:has(+ .mark-under)")
    expect(cell.notes).to_contain_text(words(error))
    expect(line_above_note).to_have_text("print(first + missing)")

    cell.editor.press("ControlOrMeta+Home")
    window.keyboard.type("# A new line\n")
    expect(cell.notes).to_contain_text("before your edit")
    expect(line_above_note).to_have_text("print(first + missing)")
    expect(cell.marks).to_have_text("missing")

    window.keyboard.press("F8")
    window.keyboard.type("_")
    expect(cell.notes).to_have_count(0)
    expect(cell.marks).to_have_count(0)


def test_the_card_repeats_an_explanation_only_if_its_line_is_far_away(session, window):
    session.run("missing")
    session.run("missing" + "\npass" * 30)
    window.open(session)
    expect(window.cell(1).diagnostics.locator("p")).to_have_class("spoken")
    expect(window.cell(2).diagnostics.locator("p")).not_to_have_class("spoken")


def test_a_syntax_error_leaves_no_empty_output(session, window):
    session.run("x = (")
    cell = window.open(session).cell(1)
    expect(cell.diagnostics).to_be_visible()
    expect(cell.output).to_have_count(0)


def test_a_likely_mistake_in_a_run_that_succeeds_is_explained_unasked(session, window):
    [mistake] = session.run("count = 0\ncount + 1\nprint(count)")["diagnostics"]
    cell = window.open(session).cell(1)
    expect(cell.status).to_contain_text("Finished")
    expect(cell.notes).to_contain_text(words(mistake))
    expect(cell.frame.locator(".marked.look-warning")).to_be_visible()


def test_marks_do_not_outlive_a_change_of_language(session, window):
    session.run("missing")
    cell = window.open(session).cell(1)
    expect(cell.notes).to_be_visible()
    cell.choose("Cell type: Python", "C")
    expect(cell.notes).to_have_count(0)


def test_a_long_list_waits_behind_its_first_and_the_keyboard_visits_each(session, window):
    warnings = session.run(FIVE_WARNINGS, "c")["diagnostics"]
    cell = window.open(session).cell(1)
    expect(cell.marks).to_have_count(5)
    expect(cell.notes).to_have_count(3)
    expect(cell.diagnostics).to_have_count(1)
    cell.button("4 more").click()
    expect(cell.diagnostics).to_have_count(5)

    last = max(warnings, key=lambda warning: warning["line"])
    # The editor takes an announcement away again after a moment.
    spoken = cell.frame.locator("[aria-live]").evaluate_handle("""(region) => {
        const said = [];
        const observer = new MutationObserver(() => said.push(region.textContent));
        observer.observe(region, { childList: true });
        return said;
    }""")
    cell.editor.press("Shift+F8")
    expect(cell.notes.last).to_contain_text(words(last))
    assert f"Line 6: {words(last, 'title')}" in " ".join(spoken.json_value())
    window.keyboard.press("F8")
    expect(cell.notes.locator("p")).to_have_count(1)
    expect(cell.notes.first.locator("p")).to_be_visible()


def test_a_note_opens_on_a_click_and_a_mark_explains_itself_to_the_pointer(session, window):
    [warning] = session.run("int main(void) { int unused; }", "c")["diagnostics"]
    cell = window.open(session).cell(1)
    expect(cell.notes).to_have_text(words(warning, "title"))
    cell.marks.hover()
    expect(cell.frame.locator(".cm-tooltip")).to_contain_text(words(warning))
    window.page.mouse.move(0, 0)
    cell.notes.locator(".mark-title").click()
    expect(cell.notes).to_contain_text(words(warning))


def test_curly_quotes_are_replaced_in_one_click(session, window):
    session.add("print(“ok”)")
    cell = window.open(session).cell(1)
    cell.start()
    cell.diagnostics.locator(".primary").click()
    expect(cell.editor).to_have_text('print("ok")')
    cell.run()
    expect(cell.output).to_have_text("ok")


def test_compile_errors_come_and_go_while_typing(session, window):
    saved = session.add("", "c")
    cell = window.open(session).cell(1)
    cell.write("int main(void) {\n    return missing;\n}\n")
    expect(cell.marks.first).to_have_text("missing")
    expect(cell.status).to_contain_text("line 2")
    expect(cell.notes).to_have_count(0)
    window.keyboard.press("F8")
    expect(cell.notes).to_contain_text("missing")
    cell.write("int main(void) {\n    return 0;\n}\n")
    expect(cell.status).to_be_empty()
    assert saved.read()["last_run"] is None


def test_a_warning_takes_one_line_until_it_is_asked_about(session, window):
    run = session.run("int main(void) { int unused; }", "c")
    explanation = words(run["diagnostics"][0])
    cell = window.open(session).cell(1)
    expect(cell.marks).to_have_text("unused")
    expect(cell.diagnostics).not_to_contain_text(explanation)
    cell.button("Explain").click()
    expect(cell.diagnostics).to_contain_text(explanation)


def test_an_error_in_another_file_opens_that_file_at_its_place(session, window):
    session.write("util.h", "\nint broken(void) { return missing; }\n")
    session.add('#include "util.h"\nint main(void) { return broken(); }', "c")
    cell = window.open(session).cell(1)
    cell.run("Did not compile")
    expect(cell.marks).to_have_count(0)
    cell.button("util.h, line 2").first.click()
    editor = window.page.get_by_label("Text of util.h")
    expect(editor).to_be_focused()
    window.keyboard.type("_")
    expect(editor).to_contain_text("_missing")
