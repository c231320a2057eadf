import type { Keymap } from "../base/keys";
import { DICTATE_CHORD, toggleDictation } from "../dictation/dictation";
import { noteTarget } from "../dictation/targets";
import { STEP_CHORD } from "../stepper/subject";
import { attempt } from "../ui/toasts";
import type { CellModel } from "./cell";
import type { Notebook } from "./notebook";

/** Keys that work anywhere in a cell. */
export function cellKeys(notebook: Notebook, cell: CellModel): Keymap {
  return {
    "Shift-Enter": () => notebook.runAndAdvance(cell),
    "Mod-Enter": () => notebook.run(cell),
    [STEP_CHORD]: cell.isCode ? () => notebook.stepThrough(cell) : undefined,
    Escape: () => cell.select(),
    [DICTATE_CHORD]: cell.isCode ? undefined : () => toggleDictation(noteTarget(cell)),
  };
}

/** Keys that work when the cell itself has the focus, and not its editor. */
export function selectedCellKeys(notebook: Notebook, cell: CellModel): Keymap {
  const index = notebook.indexOf(cell);
  const remove = () => attempt(() => notebook.remove(cell));
  return {
    Enter: () => cell.edit(),
    ArrowUp: () => notebook.cells.value[index - 1]?.select(),
    ArrowDown: () => notebook.cells.value[index + 1]?.select(),
    "Alt-ArrowUp": () => attempt(() => notebook.move(cell, -1)),
    "Alt-ArrowDown": () => attempt(() => notebook.move(cell, 1)),
    a: () => attempt(() => notebook.add(index)),
    b: () => attempt(() => notebook.add(index + 1)),
    n: () => attempt(() => notebook.addNote(index + 1)),
    Delete: remove,
    "Mod-Backspace": remove,
  };
}
