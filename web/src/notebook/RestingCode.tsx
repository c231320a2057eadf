import type { CellModel } from "./cell";

/** Stands in for a cell's bar and editor, at their size. */
export function RestingCode({ cell, index }: { cell: CellModel; index: number }) {
  return (
    <>
      <div class="cell-bar" aria-hidden="true">
        <span class="cell-number">Cell {index + 1}</span>
      </div>
      <pre class="resting-code">{`${cell.content.text.value}\n`}</pre>
    </>
  );
}
