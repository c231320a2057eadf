import { useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { useCue } from "../base/cue";
import { dispatchKey, type Keymap } from "../base/keys";
import type { CellModel } from "./cell";
import { cellKeys, selectedCellKeys } from "./cellKeys";
import type { Notebook } from "./notebook";

interface Props {
  notebook: Notebook;
  cell: CellModel;
  label: string;
  class: string;
  /** Replace the usual keys. An undefined handler takes one away. */
  keys?: Keymap;
  children: ComponentChildren;
}

/** What every cell has around it: the focus, the keys and the tutor's attention. */
export function CellFrame({ notebook, cell, label, keys, children, ...rest }: Props) {
  const frame = useRef<HTMLElement>(null);
  const active = useComputed(() => notebook.active.value === cell).value;

  useCue(cell.frameFocus, () => frame.current?.focus());
  useCue(cell.frameReveal, () => frame.current?.scrollIntoView({ block: "nearest" }));
  useCue(cell.resultReveal, () =>
    frame.current?.querySelector(".result")?.scrollIntoView({ block: "nearest" }),
  );

  const attend = () => {
    notebook.active.value = cell;
    notebook.attended.value = cell;
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const selected = event.target === frame.current && selectedCellKeys(notebook, cell);
    dispatchKey(event, { ...cellKeys(notebook, cell), ...selected, ...keys });
  };

  return (
    <section
      ref={frame}
      class={`cell ${rest.class} ${active ? "active" : ""}`}
      aria-label={label}
      data-cell={cell.id}
      tabIndex={0}
      onFocusIn={attend}
      onInput={attend}
      onKeyDown={onKeyDown}
    >
      {children}
    </section>
  );
}
