"""The learner's own items on a checklist."""

from playwright.sync_api import expect

from support.waiting import wait_for


def test_items_are_added_ticked_edited_moved_and_deleted(session, window):
    checklist = window.open(session).checklist
    items = checklist.get_by_role("listitem")
    checklist.get_by_label("Add an item").focus()
    window.keyboard.type("Read\n<b>Plan</b>\nTest\n")
    expect(items).to_have_text(["Read", "<b>Plan</b>", "Test"])

    checklist.get_by_role("checkbox", name="Read").press("Space")
    for key in ["Alt+ArrowDown", "ArrowDown", "Enter"]:
        window.keyboard.press(key)
    expect(checklist.get_by_label("Text of the item")).to_be_focused()
    window.keyboard.type("Prove\n")
    expect(checklist.get_by_role("checkbox", name="Prove")).to_be_focused()
    items.last.locator(".grip").drag_to(items.first)
    expect(items).to_have_text(["Prove", "<b>Plan</b>", "Read"])

    window.choose("Actions for Prove", "Mark as in progress")
    window.choose("Actions for Read", "Delete")
    expect(checklist).to_contain_text("0 of 2")
    window.button("Undo").click()
    expect(checklist).to_contain_text("1 of 3")

    def stored():
        found = session.client.get(f"{session.path}/checklist")
        return [(item["text"], item["status"]) for item in found]

    wanted = [("Prove", "in_progress"), ("<b>Plan</b>", "not_started"), ("Read", "done")]
    wait_for(lambda: stored() == wanted, "the checklist to be saved")
