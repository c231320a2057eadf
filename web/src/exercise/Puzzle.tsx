import { useRef, useState } from "preact/hooks";
import { useCue } from "../base/cue";
import { Tokens } from "../editor/Code";
import type { Mark } from "../editor/marks";
import type { CellModel } from "../notebook/cell";
import { Icon } from "../ui/Icon";
import { Keys } from "../ui/Keys";
import { moved, Sortable } from "../ui/Sortable";

/** Equal lines are told apart by their order among themselves. */
function linesOf(text: string): { key: string; code: string }[] {
  const codes = text.replace(/\n$/, "").split("\n");
  return codes.map((code, index) => ({
    key: `${codes.slice(0, index).filter((other) => other === code).length} ${code}`,
    code,
  }));
}

function faultClass(mark: Mark | undefined): string | undefined {
  return mark && `faulty tone-${mark.look}`;
}

/** For a pointer that cannot drag. The keyboard has its own way, so Tab passes these by. */
function Nudge({ step, moveBy }: { step: number; moveBy: (step: number) => void }) {
  const label = step < 0 ? "Move up" : "Move down";
  return (
    <button
      class="button quiet square"
      tabIndex={-1}
      aria-label={label}
      title={label}
      onClick={() => moveBy(step)}
    >
      <Icon name={step < 0 ? "arrowUp" : "arrowDown"} />
    </button>
  );
}

/** The cell's text as lines to put in order. */
export function Puzzle({ cell, marks }: { cell: CellModel; marks: Mark[] }) {
  const root = useRef<HTMLDivElement>(null);
  const [current, setCurrent] = useState(0);
  const lines = linesOf(cell.content.text.value);
  const { language } = cell.type.value;

  useCue(cell.editorFocus, ({ line = current + 1 }) =>
    root.current?.querySelectorAll<HTMLElement>("[data-stop]")[line - 1]?.focus(),
  );
  const move = (from: number, to: number) =>
    cell.content.edit(
      moved(lines, from, to)
        .map(({ code }) => `${code}\n`)
        .join(""),
    );

  return (
    <div ref={root} class="puzzle">
      <Sortable
        class="lines"
        label="Lines to put in order"
        items={lines}
        keyOf={({ key }) => key}
        onMove={move}
      >
        {({ code }, index, moveBy) => (
          <>
            <span class="grip" data-grip>
              <Icon name="grip" />
            </span>
            <span class="line-number" data-grip aria-hidden="true">
              {index + 1}
            </span>
            <code
              class={faultClass(marks.find(({ line }) => line === index + 1))}
              data-grip
              data-stop
              tabIndex={index === Math.min(current, lines.length - 1) ? 0 : -1}
              onFocus={() => setCurrent(index)}
            >
              <Tokens code={code} language={language} />
            </code>
            <Nudge step={-1} moveBy={moveBy} />
            <Nudge step={1} moveBy={moveBy} />
          </>
        )}
      </Sortable>
      <p class="key-hint">
        Drag a line, or move it with <Keys chord="Alt-ArrowUp" /> and <Keys chord="Alt-ArrowDown" />
      </p>
    </div>
  );
}
