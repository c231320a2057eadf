"""Only what is near the window is drawn in full, and the learner cannot tell."""

from playwright.sync_api import expect

CELLS = 40
QUESTIONS = 41


def test_a_far_cell_rests_until_it_is_needed(session, window):
    for number in range(1, CELLS + 1):
        session.add(f"def step():\n    return {number}\n\nprint(step())  # {'long ' * 60}\n")
    window.open(session)
    first, last = window.cell(1), window.cell(CELLS)
    expect(first.editor).to_be_visible()
    expect(last.frame).to_contain_text(f"return {CELLS}")
    expect(last.editor).to_have_count(0)
    assert window.editors.count() < CELLS / 2
    resting_height = last.frame.bounding_box()["height"]

    last.frame.scroll_into_view_if_needed()
    expect(last.editor).to_be_visible()
    assert last.frame.bounding_box()["height"] == resting_height
    last.write("print('edited')")
    first.frame.focus()
    expect(window.cell(CELLS - 1).editor).to_have_count(0)
    last.frame.press("Enter")
    window.keyboard.press("ControlOrMeta+z")
    window.keyboard.press("ControlOrMeta+Enter")
    expect(last.output).to_have_text(str(CELLS))


def test_a_long_conversation_opens_at_its_end_and_goes_back_on_request(session, window):
    for number in range(1, QUESTIONS + 1):
        session.ask(f"Question {number}?").finish()
    tutor = window.open(session).tutor
    expect(tutor.exchanges).to_have_count(20)
    expect(tutor.latest).to_be_in_viewport()

    window.button("Show earlier").press("Enter")
    expect(tutor.exchanges).to_have_count(40)
    was_first = tutor.exchanges.filter(has_text=f"Question {QUESTIONS - 19}?")
    expect(was_first).to_be_focused()
    expect(was_first).to_be_in_viewport()

    tutor.ask("One more?")
    expect(tutor.latest).to_contain_text("One more?")
    expect(tutor.latest).to_be_in_viewport()
    tutor.wait_until_done()
    window.button("Show earlier").click()
    expect(tutor.exchanges).to_have_count(QUESTIONS + 1)
    expect(window.button("Show earlier")).to_be_hidden()
