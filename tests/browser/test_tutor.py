"""The tutor's pane, against a scripted model."""

from playwright.sync_api import expect

from support.llama import MODEL_NAME, Close, Hold, Reasoning
from support.waiting import wait_for


def test_without_a_model_the_pane_says_how_and_notices_one(absent_llama, start_hone, new_window):
    session = start_hone(**absent_llama.env).new_session()
    window = new_window(permissions=["clipboard-read", "clipboard-write"]).open(session)
    tutor = window.tutor
    expect(window.status).to_contain_text("No model")
    window.button("Set one up").click()
    tutor.pane.get_by_role("button", name="Copy").last.click()
    expect(window.button("Copied")).to_be_visible()
    assert window.page.evaluate("navigator.clipboard.readText()").startswith("llama-server -hf")

    tutor.ask("Is anyone there?")
    expect(tutor.log.locator(".notice")).to_contain_text("model")
    absent_llama.reply("Now there is.")
    absent_llama.start()
    expect(window.status).to_contain_text(MODEL_NAME.removesuffix(".gguf"))
    expect(tutor.pane).not_to_contain_text("No model.")
    window.button("Ask again").click()
    expect(tutor.reply).to_contain_text("Now there is.")


def test_a_reply_waits_streams_and_survives_a_reload(llama, tutored, window):
    first, thought, second, third = Hold(), Hold(), Hold(), Hold()
    llama.reply(
        first, Reasoning("A secret."), thought, "One.\n\n", second, "Two.\n\n", third, "Three."
    )
    tutor = window.open(tutored).tutor
    tutor.ask("Count for me")
    expect(tutor.reply).to_contain_text("The model is reading")
    first.release()
    expect(tutor.reply).to_contain_text("The model is thinking")
    thought.release()
    expect(tutor.reply).to_contain_text("One.")

    window.tolerate("net::ERR_")
    window.page.reload()
    expect(tutor.reply).to_contain_text("One.")
    second.release()
    expect(tutor.reply).to_contain_text("Two.")
    third.release()
    expect(tutor.reply.locator(".markdown")).to_have_text("One. Two. Three.")
    expect(tutor.reply).to_contain_text("Written by a model")
    expect(tutor.stop).to_be_hidden()


def test_a_cancelled_reply_keeps_its_text_and_frees_the_model(llama, tutored, window):
    hold = Hold()
    llama.reply("So far.\n\n", hold, "Never sent.")
    tutor = window.open(tutored).tutor
    tutor.ask("Go on")
    expect(tutor.reply).to_contain_text("So far.")
    tutor.stop.click()
    expect(tutor.reply).to_contain_text("You stopped this reply")
    expect(tutor.reply).to_contain_text("So far.")
    hold.wait_until_abandoned()


def test_a_reply_that_breaks_off_says_so_and_can_be_asked_again(llama, tutored, window):
    llama.reply("Half a thought.\n\n", Close())
    llama.reply("A whole one.")
    tutor = window.open(tutored).tutor
    tutor.ask("Why?")
    expect(tutor.reply.locator(".tone-warning")).to_be_visible()
    expect(tutor.reply).to_contain_text("Half a thought.")
    window.button("Ask again").click()
    expect(tutor.reply).to_contain_text("A whole one.")


def test_a_run_and_a_reply_both_say_when_hone_dies_under_them(llama, tutored, window):
    llama.reply("So far.\n\n", Hold())
    tutored.add("input()")
    window.open(tutored).tolerate("net::ERR_")
    window.tutor.ask("Go on")
    expect(window.tutor.reply).to_contain_text("So far.")
    window.cell(1).start()
    expect(window.cell(1).input).to_be_focused()
    tutored.client.kill()
    expect(window.cell(1).frame).to_contain_text("The run did not finish")
    expect(window.tutor.reply).to_contain_text("Hone is not answering")
    window.tutor.ask("Still there?")
    expect(window.tutor.question).to_have_value("Still there?")


def test_a_reply_cannot_run_script_or_load_anything(llama, tutored, window):
    markup = "<img src=x onerror=alert(1)>"
    picture = f"![picture]({llama.url}/picture.png)"
    llama.reply(f"**Bold** {markup} [bad](javascript:alert(1)) {picture}\n\n```c\n{markup}\n```")
    tutor = window.open(tutored).tutor
    tutor.ask(markup)
    expect(tutor.reply.locator("pre")).to_have_text(markup)
    expect(tutor.reply.locator("strong")).to_have_text("Bold")
    expect(tutor.log.locator("img")).to_have_count(0)
    expect(tutor.reply.get_by_role("link")).to_have_text(["picture"])
    expect(tutor.reply.get_by_role("link")).to_have_attribute("rel", "noopener noreferrer")


def test_the_mode_is_remembered_for_each_session(session, window):
    window.open(session).tutor.pane.get_by_label("Direct").check()
    wait_for(lambda: session.read()["mode"] == "direct", "the mode to be saved")
    window.page.reload()
    expect(window.tutor.pane.get_by_label("Direct")).to_be_checked()
    expect(window.open(session.client.new_session()).page.get_by_label("Socratic")).to_be_checked()


def test_the_tutor_sees_the_chosen_cell_as_just_typed(llama, tutored, window):
    first = tutored.add("first = 1")
    tutored.run("second = 2")
    window.open(tutored)
    expect(window.button("The tutor is looking at Cell 2 · Python")).to_be_visible()
    window.cell(1).write("just_typed = 1")
    window.keyboard.press("ControlOrMeta+k")
    expect(window.tutor.question).to_be_focused()
    window.keyboard.type("Right?\n")
    expect(window.tutor.reply).to_contain_text("Hint")
    assert "just_typed" in llama.prompt()
    assert tutored.messages()[0]["cell_id"] == first.id


def test_an_error_card_asks_the_tutor_and_the_evidence_shows(tutored, window):
    title = tutored.run("x = 0\n1 / x")["diagnostics"][0]["title"].replace("`", "")
    window.open(tutored).button("Tutor pane").click()
    window.button("Explain this error").click()
    expect(window.tutor.reply).to_contain_text("Hint")
    expect(window.tutor.log.locator(".evidence")).to_contain_text(f"line 2{title}")
