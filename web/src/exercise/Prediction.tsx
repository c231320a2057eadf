import { useRef } from "preact/hooks";
import type { Source } from "../api/practiceTypes";
import { useCue } from "../base/cue";
import { Listing } from "../editor/Code";
import type { CellModel } from "../notebook/cell";

const MIN_ROWS = 3;

/** A program to read, and the cell's text as what it will print. */
export function Prediction({ cell, program }: { cell: CellModel; program: Source }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const text = cell.content.text.value;
  useCue(cell.editorFocus, () => field.current?.focus());
  return (
    <div class="prediction">
      <Listing {...program} label="The program" />
      <label class="field">
        What does it print?
        <textarea
          ref={field}
          class="mono"
          rows={Math.max(MIN_ROWS, text.split("\n").length)}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          autocorrect="off"
          value={text}
          onInput={(event) => cell.content.edit(event.currentTarget.value)}
        />
      </label>
    </div>
  );
}
