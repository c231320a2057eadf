"""The references under a reply, and their installed copies."""

from playwright.sync_api import expect

from support.teacher import write_files

PAGE = """<section id="for-statements"><h2>Repeating</h2><script>document.title = "ran"</script>
<p>Write &lt;b&gt;<code>for</code>&lt;/b&gt; first.</p><img src="x" onerror="alert(1)"></section>"""


def test_a_reference_opens_its_installed_copy_as_text(llama, start_hone, account, new_window):
    files = {"library/functions.html": "", "tutorial/controlflow.html": PAGE}
    folder = write_files(account.new_folder(), files)
    window = new_window().open(start_hone(**llama.env, HONE_DOCS_DIRS=folder).new_session())
    llama.reply("It repeats.")
    window.tutor.ask("What is a for loop?")

    reference = window.tutor.reply.get_by_role("list", name="Documentation").get_by_role("button")
    expect(reference).to_contain_text("for loops")
    reference.press("Enter")
    copy = window.dialog.get_by_role("region", name="Installed copy")
    expect(copy).to_have_text("Repeating Write <b>for</b> first.")
    expect(copy.locator("script, img, b")).to_have_count(0)
    expect(window.dialog.get_by_role("link")).to_have_attribute(
        "href", "https://docs.python.org/3/tutorial/controlflow.html#for-statements"
    )
    window.keyboard.press("Escape")
    expect(reference).to_be_focused()
