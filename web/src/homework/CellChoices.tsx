import type { CellModel } from "../notebook/cell";
import type { Notebook } from "../notebook/notebook";

/** A line to know a cell by. Imports are passed over, since most cells begin with the same ones. */
export function openingOf(cell: CellModel): string {
  const lines = cell.content.text.value.split("\n").map((line) => line.trim());
  return lines.find((line) => line && !/^(#\s*include|import|from|using)\b/.test(line)) ?? "";
}

interface Props {
  notebook: Notebook;
  label: string;
  chosen: string[];
  /** Gets the ids in the notebook's order. */
  onChange: (ids: string[]) => void;
}

export function CellChoices({ notebook, label, chosen, onChange }: Props) {
  const cells = notebook.cells.value;
  const toggle = (toggled: string) =>
    onChange(cells.map(({ id }) => id).filter((id) => chosen.includes(id) !== (id === toggled)));
  if (cells.length === 0) return <p>The notebook has no cells yet.</p>;
  return (
    <div class="check-boxes" role="group" aria-label={label}>
      {cells.map((cell, index) => (
        <label key={cell.id} class="check-box">
          <input
            type="checkbox"
            checked={chosen.includes(cell.id)}
            onChange={() => toggle(cell.id)}
          />
          <span>Cell {index + 1}</span>{" "}
          <span class={cell.isCode && !cell.isBlank ? "clipped muted mono" : "clipped muted"}>
            {cell.isBlank ? "Empty" : openingOf(cell)}
          </span>
        </label>
      ))}
    </div>
  );
}
