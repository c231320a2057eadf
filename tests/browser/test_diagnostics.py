"""A failure says why, at the place where it happened."""

from playwright.sync_api import expect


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
    cell.write("int main(void) {\n    return 0;\n}\n")
    expect(cell.status).to_be_empty()
    assert saved.read()["last_run"] is None


def test_a_warning_takes_one_line_until_it_is_asked_about(session, window):
    run = session.run("int main(void) { int unused; }", "c")
    explanation = run["diagnostics"][0]["explanation"].replace("`", "")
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
