"""What a running program shows, and what it is sent."""

import pytest
from playwright.sync_api import expect


def start(session, window, program, language="python"):
    session.add(program, language)
    cell = window.open(session).cell(1)
    cell.start()
    return cell


def test_a_bare_enter_sends_an_empty_line_and_the_focus_returns(session, window):
    cell = start(session, window, "print(repr(input('Name: ')))")
    expect(cell.input).to_be_focused()
    expect(cell.output).to_contain_text("Name:")
    window.keyboard.press("Enter")
    expect(cell.output).to_have_text("Name: ''")
    expect(cell.editor).to_be_focused()


def test_pasted_lines_and_the_end_of_input_reach_the_program(session, window):
    cell = start(session, window, "import sys\nprint(sys.stdin.read().split())")
    expect(cell.input).to_be_focused()
    window.keyboard.insert_text("1\n2\n3")
    expect(cell.input).to_have_value("3")
    window.keyboard.press("Control+d")
    expect(cell.output).to_contain_text("['1', '2', '3']")


def test_a_busy_program_takes_input_but_not_the_focus(patient_hone, window):
    cell = start(patient_hone.new_session(), window, "while True:\n    pass")
    expect(cell.input).to_be_visible()
    expect(cell.input).not_to_be_focused()
    cell.input.press("Control+c")
    expect(cell.status).to_contain_text("Stopped")


def test_carriage_returns_and_colours_act_as_in_a_terminal(session, window):
    program = r"print('10% done\r99\n\x1b[31mred\x1b[0m plain\x1b[?25l\x1b]0;title\x07 ab\bc')"
    cell = start(session, window, program)
    expect(cell.output).to_have_text("99% done red plain ac")
    expect(cell.output.locator(".ansi-red")).to_have_text("red")


@pytest.mark.parametrize("piece", ["'7' * 1000", "'7\\n' * 500"])
def test_a_flood_of_output_is_capped_and_labelled(session, window, piece):
    cell = start(session, window, f"for _ in range(2000):\n    print({piece}, end='')")
    # A poll of `expect` that misses describes the whole page, which takes seconds in a flood.
    cell.frame.locator(".notice", has_text="The output was cut off").wait_for()
    assert cell.output.evaluate("(box) => box.textContent.length") > 900_000
    assert cell.output.evaluate("(box) => box.querySelectorAll('*').length") < 5000


def test_stop_works_after_a_flood_and_the_end_stays_in_view(session, window):
    program = "print('7\\n' * 200_000 + '8' * 300_000)\nprint('the end', end='')\ninput()"
    cell = start(session, window, program)
    cell.status.get_by_text("Waiting for input").wait_for()
    last_line = cell.output.locator(".terminal-line", has_text="the end")
    last_line.wait_for()
    expect(last_line).to_be_in_viewport()
    cell.button("Stop").click()
    cell.status.get_by_text("Stopped").wait_for()


def test_a_turtle_drawing_appears_on_white_in_the_dark(session, new_window):
    window = new_window(color_scheme="dark")
    cell = start(session, window, "import turtle\nturtle.forward(80)\nturtle.done()")
    picture = cell.frame.get_by_role("img", name="Picture 1")
    expect(picture).to_have_css("background-color", "rgb(255, 255, 255)")
    assert picture.evaluate("(image) => image.decode().then(() => image.naturalWidth)") > 0


def test_the_result_of_a_long_program_comes_into_view_below_its_bar(session, window):
    cell = start(session, window, "\n" * 80 + "print('far down')")
    expect(cell.output).to_be_in_viewport()
    expect(cell.button("Run")).to_be_in_viewport()


def test_a_result_is_dimmed_once_its_cell_is_edited(session, window):
    session.run("print(1)")
    cell = window.open(session).cell(1)
    expect(cell.status).to_contain_text("Finished")
    cell.write("print(2)")
    expect(cell.status).to_have_text("Edited since this run")
    expect(cell.frame.locator(".stale")).to_have_text("1")
    cell.run()
    expect(cell.frame.locator(".stale")).to_have_count(0)


def test_a_call_that_the_sandbox_refuses_gets_a_notice(session, window):
    run = session.run("import subprocess\nif False:\n    import socket\n    socket.socket()")
    notices = window.open(session).cell(1).frame.locator(".notice")
    expect(notices.first).to_contain_text(run["safety_events"][0]["message"].replace("`", ""))
