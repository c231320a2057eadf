"""Hone's page as a learner sees it: by roles, labels and text."""

from pathlib import Path

from playwright.sync_api import Locator, Page, expect

from support.client import Session
from support.server import Hone


class CellView:
    def __init__(self, page: Page, number: int):
        self.page = page
        self.frame = page.locator(f"section[aria-label^='Cell {number},']")
        self.editor = self.frame.get_by_label(f"Text of cell {number}")
        self.output = self.frame.get_by_role("group", name="Output")
        self.input = self.frame.get_by_label("Input for the program")
        self.status = self.frame.locator(".cell-status")
        self.diagnostics = self.frame.get_by_role("article")
        self.marks = self.frame.locator(".marked")
        self.notes = self.frame.locator(".mark-under")
        self.checks = self.frame.get_by_role("region", name="Checks of this cell")

    def button(self, name: str) -> Locator:
        return self.frame.get_by_role("button", name=name, exact=True)

    def write(self, text: str) -> None:
        replace_text(self.editor, text)

    def start(self) -> None:
        self.button("Run").click()

    def run(self, outcome: str = "Finished") -> None:
        """Runs a cell that has no result yet, or was edited since."""
        self.start()
        expect(self.status).to_contain_text(outcome)

    def choose(self, menu: str, item: str) -> None:
        self.frame.get_by_role("button", name=menu).click()
        self.frame.get_by_role("menu").get_by_text(item, exact=True).click()


class TutorView:
    def __init__(self, page: Page):
        self.pane = page.get_by_role("complementary", name="Tutor")
        self.question = self.pane.get_by_label("Question for the tutor")
        self.log = self.pane.get_by_role("log")
        self.reply = self.log.locator(".reply").last
        self.stop = self.pane.get_by_role("button", name="Stop the reply")
        self.exchanges = self.log.get_by_role("article")
        self.latest = self.exchanges.last
        self.prediction = self.log.get_by_label("What your code gives")

    def ask(self, question: str) -> None:
        self.question.fill(question)
        self.question.press("Enter")

    def rung(self, number: int) -> Locator:
        return self.latest.get_by_role("region", name=f"Hint {number} of 5")

    def wait_until_done(self) -> None:
        expect(self.stop).to_be_hidden()


class ItemView:
    """The first item of the checklist whose text has these words."""

    def __init__(self, page: Page, words: str):
        self.page = page
        text = page.locator(".item-text", has_text=words)
        self.frame = page.locator(".item-frame", has=text).first
        self.text = self.frame.locator(".item-text")
        self.box = self.frame.get_by_role("checkbox")
        self.facts = self.frame.locator(".item-facts")

    def button(self, name: str) -> Locator:
        return self.frame.get_by_role("button", name=name)

    def choose(self, item: str) -> None:
        self.button("Actions for").click()
        self.page.get_by_role("menuitem", name=item).click()


class Window:
    def __init__(self, page: Page):
        self.page = page
        self.keyboard = page.keyboard
        self.tutor = TutorView(page)
        self.files = page.get_by_role("complementary", name="Files")
        self.checklist = page.get_by_role("region", name="Checklist")
        self.handout = page.get_by_role("complementary", name="Handout")
        self.dialog = page.get_by_role("dialog")
        self.status = page.get_by_role("contentinfo")
        self.editors = page.locator(".notebook .cm-content")
        self.errors: list[str] = []
        self._tolerated: list[str] = []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._on_console)

    def _on_console(self, message) -> None:
        """Chromium reports violations of the content security policy here too."""
        if message.type == "error" and not any(text in message.text for text in self._tolerated):
            self.errors.append(f"{message.text} ({message.location['url']})")

    def tolerate(self, text: str) -> None:
        """The browser logs each failed request, even one that the page handles."""
        self._tolerated.append(text)

    def open_home(self, hone: Hone) -> "Window":
        self.page.goto(hone.page_url)
        return self

    def open(self, session: Session) -> "Window":
        self.page.goto(f"{session.client.page_url}#/sessions/{session.id}")
        expect(self.page.get_by_label("Session title")).to_be_visible()
        return self

    def cell(self, number: int) -> CellView:
        return CellView(self.page, number)

    def item(self, words: str) -> ItemView:
        return ItemView(self.page, words)

    def pick(self, button: str, *paths: Path) -> None:
        with self.page.expect_file_chooser() as chooser:
            self.button(button).click()
        chooser.value.set_files(paths)

    def drop(self, *paths: Path) -> None:
        """As the desktop does it, which is the only way to drop a folder."""
        desktop = self.page.context.new_cdp_session(self.page)
        data = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
        for step in ["dragEnter", "dragOver", "drop"]:
            desktop.send(
                "Input.dispatchDragEvent", {"type": step, "x": 300, "y": 300, "data": data}
            )

    def download(self, control: Locator) -> tuple[str, bytes]:
        with self.page.expect_download() as started:
            control.click()
        return started.value.suggested_filename, started.value.path().read_bytes()

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name, exact=True)

    def choose(self, menu: str, item: str) -> None:
        self.button(menu).click()
        self.page.get_by_role("menu").get_by_text(item, exact=True).click()

    def submit_name(self, name: str) -> None:
        self.dialog.get_by_label("Name").fill(name)
        self.keyboard.press("Enter")

    def wait_until_saved(self) -> None:
        expect(self.status.get_by_text("Saved", exact=True)).to_be_visible()


def replace_text(editor: Locator, text: str) -> None:
    """Pastes, so that no bracket is closed and no line indented on the way."""
    editor.focus()
    editor.press("ControlOrMeta+a")
    paste(editor, text)


def paste(editor: Locator, text: str) -> None:
    editor.evaluate(
        """(element, text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            element.dispatchEvent(
                new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
        }""",
        text,
    )
