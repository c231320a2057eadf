"""The tutor beside a page that is not a session."""

from playwright.sync_api import expect

from support.llama import Hold

PRIMES = """\
def is_prime(n):
    if n < 2:
        return False
    for divisor in range(2, n):
        if n % divisor == 0:
            return False
    return True

for n in range(30):
    if is_prime(n):
        print(n)
"""


def test_a_chat_knows_the_page_and_lasts_through_pages_and_a_reload(llama, patient_hone, window):
    patient_hone.new_session(title="Tide tables")
    tutor = window.open_home(patient_hone).tutor
    expect(window.page.get_by_role("main")).to_contain_text("Tide tables")
    llama.reply("Go on with the tides.")
    window.keyboard.press("ControlOrMeta+k")
    expect(tutor.question).to_be_focused()
    window.keyboard.type("What now?\n")
    expect(tutor.reply).to_contain_text("Go on with the tides.")
    expect(tutor.reply).to_contain_text("Written by a model")
    assert "Tide tables" in llama.prompt()
    tutor.wait_until_done()

    window.page.get_by_role("link", name="Practice", exact=True).click()
    window.page.reload()
    hold = Hold()
    llama.reply("Start at the top.\n\n", hold, "Never sent.")
    tutor.ask("And here?")
    expect(tutor.reply).to_contain_text("Start at the top.")
    assert "Go on with the tides." in llama.prompt()
    assert "Tide tables" not in llama.prompt()
    tutor.stop.click()
    expect(tutor.reply).to_contain_text("You stopped this reply")
    hold.wait_until_abandoned()

    window.button("Clear the conversation").click()
    window.button("Undo").click()
    expect(tutor.exchanges).to_have_count(2)
    window.button("Clear the conversation").click()
    window.page.reload()
    expect(tutor.log).to_contain_text("Ask about this page")


def test_a_narrow_chat_waits_for_a_model_and_hands_on_its_code(
    absent_llama, start_hone, new_window
):
    hone = start_hone(**absent_llama.env)
    window = new_window(390).open_home(hone)
    window.tolerate("503")
    tutor = window.tutor
    window.button("Tutor pane").click()
    tutor.ask("Write my prime test for me")
    expect(tutor.reply.locator(".tone-warning")).to_contain_text("model")

    for _ in range(2):
        absent_llama.reply(f"Like so:\n\n```python\n{PRIMES}```\n")
    absent_llama.start()
    window.button("Ask again").click()
    expect(tutor.reply).to_contain_text("Code withheld")
    expect(tutor.exchanges).to_have_count(1)
    window.button("Show me the solution").click()
    window.dialog.get_by_role("button", name="Show the solution").click()
    expect(tutor.reply.locator("pre")).to_be_visible()
    assert "Write it. Run it." in absent_llama.prompt()
    assert window.page.evaluate("document.documentElement.scrollWidth") == 390
    window.button("Try in a new session").click()
    expect(window.cell(1).editor).to_contain_text("def is_prime")
    assert (
        hone.get(f"/api/sessions/{hone.get('/api/sessions')[0]['id']}/cells")[0]["origin"]
        == "model"
    )
