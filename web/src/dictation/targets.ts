import { isolateHistory } from "@codemirror/commands";
import { EditorView } from "@codemirror/view";
import type { CellModel } from "../notebook/cell";
import type { Target } from "./dictation";

/** The words, with the spaces that keep them apart from what is before and after. */
export function spaced(words: string, before: string, after = ""): string {
  return (/[^\s([]$/.test(before) ? " " : "") + words + (/^[^\s.,;:!?)\]]/.test(after) ? " " : "");
}

/** Puts the words after the caret or the selection, so that no text is lost. */
export function insertInField(field: HTMLTextAreaElement, words: string): void {
  const { value, selectionEnd: at } = field;
  field.setRangeText(spaced(words, value.slice(0, at), value.slice(at)), at, at, "end");
  field.dispatchEvent(new InputEvent("input", { bubbles: true }));
}

function insertInNote({ id, content }: CellModel, words: string): void {
  const editor = document.querySelector<HTMLElement>(`[data-cell="${CSS.escape(id)}"] .cm-editor`);
  const view = editor && EditorView.findFromDOM(editor);
  const text = content.text.value;
  if (!view) {
    content.edit(text + spaced(words, text));
    return;
  }

  const from = view.state.selection.main.to;
  const insert = spaced(words, text.slice(0, from), text.slice(from));
  view.dispatch({
    changes: { from, insert },
    selection: { anchor: from + insert.length },
    annotations: isolateHistory.of("full"),
  });
}

export function noteTarget(cell: CellModel): Target {
  const session = cell.sessionId;
  return { owner: cell, name: "a note", session, insert: (words) => insertInNote(cell, words) };
}
