// An editor and a bar for every cell make a long notebook slow to open and to scroll. So there,
// cells far from the window rest: they show their text, which the browser's find can still reach.

import { useComputed } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { CellModel } from "./cell";
import type { Notebook } from "./notebook";

/** In a notebook of up to this many cells, none rests. */
const FEW_CELLS = 20;
/** These are drawn in full at once, since they fill the first window. */
const FIRST_CELLS = 4;
const NEAR_MARGIN = "75% 0px";

/** Keeps `near` true of the cells in or about the window, while the notebook is shown. */
export function useNearness(box: RefObject<HTMLElement>, cells: CellModel[]): void {
  useLayoutEffect(() => {
    const root = box.current;
    if (!root || cells.length <= FEW_CELLS) return;
    const byId = new Map(cells.map((cell) => [cell.id, cell]));
    const changes = new Map<string, boolean>();
    // Waking a cell replaces its text, and the browser's find would lose its place there.
    let finding = false;
    const apply = () => {
      if (finding) return;
      for (const [id, near] of changes) {
        const cell = byId.get(id);
        if (cell) cell.near.value = near;
      }
      changes.clear();
    };
    const observer = new IntersectionObserver(
      (entries) => {
        for (const { target, isIntersecting } of entries) {
          changes.set(target.getAttribute("data-cell") ?? "", isIntersecting);
        }
        apply();
      },
      { root, rootMargin: NEAR_MARGIN },
    );
    for (const frame of root.querySelectorAll("[data-cell]")) observer.observe(frame);

    const onInput = (event: Event) => {
      finding = opensFind(event);
      apply();
    };
    const listening = new AbortController();
    for (const type of ["keydown", "pointerdown", "wheel", "focus"]) {
      addEventListener(type, onInput, { passive: true, signal: listening.signal });
    }
    return () => {
      observer.disconnect();
      listening.abort();
    };
  }, [box, cells]);
}

function opensFind(event: Event): boolean {
  if (!(event instanceof KeyboardEvent) || event.defaultPrevented) return false;
  return event.key === "F3" || ((event.ctrlKey || event.metaKey) && /^[fg]$/i.test(event.key));
}

/** A cell that has been edited stays awake, so that the edit can still be undone. */
export function useResting(notebook: Notebook, cell: CellModel): boolean {
  const unedited = useMemo(() => cell.content.text.peek(), [cell]);
  return useComputed(
    () =>
      notebook.cells.value.length > FEW_CELLS &&
      !(cell.near.value ?? notebook.indexOf(cell) < FIRST_CELLS) &&
      !cell.live.value &&
      notebook.active.value !== cell &&
      cell.content.text.value === unedited,
  ).value;
}
