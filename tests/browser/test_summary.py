"""A session's summary, the model's write-up of it, and the AI-use statement."""

from playwright.sync_api import expect

from support.llama import Hold

STORY = "You ran the cell 4 times, and it failed each time."


def test_the_facts_come_at_once_and_the_write_up_is_marked_as_a_models(llama, tutored, window):
    cell = tutored.add("print(total)")
    for _ in range(4):
        cell.run()
    page = window.open(tutored).page
    window.choose("Summary and export", "Summary")
    expect(page.get_by_role("region", name="Facts")).to_contain_text("total")
    expect(page.locator(".totals")).to_contain_text("Runs and checks4")

    write_up = page.get_by_role("region", name="Write-up")
    hold = Hold()
    llama.reply(hold, STORY)
    window.button("Write it up").click()
    expect(write_up).to_contain_text("The model is writing")
    page.reload()
    expect(window.button("Stop")).to_be_visible()
    hold.release()
    expect(write_up).to_contain_text(STORY)
    expect(write_up).to_contain_text("Check it against the facts")

    cell.change(content="print(1)")
    cell.run()
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(write_up).to_contain_text("since this was written")

    page.get_by_role("link", name="AI-use statement").click()
    heading = page.get_by_role("region", name="Statement").get_by_role("heading").first
    _, statement = window.download(window.button("Download"))
    assert statement.decode().startswith(f"# {heading.inner_text()}")
