import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { dispatchKey } from "../base/keys";
import { attempt } from "./toasts";

export function moved<T>(items: T[], from: number, to: number): T[] {
  return items.toSpliced(from, 1).toSpliced(to, 0, ...items.slice(from, from + 1));
}

interface Drag {
  from: number;
  to: number;
  /** The rows' lower edges when the drag began, measured from the top of the list. */
  edges: number[];
}

interface Props<T> {
  class: string;
  label: string;
  items: T[];
  keyOf: (item: T) => string;
  /** Must change `items` at once. */
  onMove: (from: number, to: number) => unknown;
  /** Keeps `items` as they are during a drag, until what it returns is called. */
  hold?: () => () => void;
  /** What has `data-grip` drags its row. What has `data-stop` is where the arrow keys land. */
  children: (item: T, index: number, moveBy: (step: number) => void) => ComponentChildren;
}

/** A list that is put in order by dragging, or with Alt and the arrow keys. */
export function Sortable<T>({ label, items, keyOf, onMove, hold, children, ...rest }: Props<T>) {
  const list = useRef<HTMLOListElement>(null);
  const [drag, setDrag] = useState<Drag | null>(null);
  const [landing, setLanding] = useState<{ key: string } | null>(null);
  const landed = landing ? items.findIndex((item) => keyOf(item) === landing.key) : -1;
  const focused = useRef(landing);
  const dragging = drag !== null;

  const rows = () => [...(list.current?.children ?? [])];
  const top = () => list.current?.getBoundingClientRect().top ?? 0;
  const stopIn = (row?: Element) => row?.querySelector<HTMLElement>("[data-stop]");

  // A row loses the focus when the browser moves it.
  useLayoutEffect(() => {
    if (landing !== focused.current) stopIn(list.current?.children[landed])?.focus();
    focused.current = landing;
  }, [landing, landed]);

  useLayoutEffect(() => (dragging ? hold?.() : undefined), [dragging, hold]);

  useLayoutEffect(() => {
    if (drag) list.current?.children[drag.to]?.scrollIntoView({ block: "nearest" });
  }, [drag]);

  const move = (from: number, to: number) => {
    const item = items[from];
    if (item === undefined || to < 0 || to >= items.length) return;
    if (to !== from) attempt(() => onMove(from, to));
    setLanding({ key: keyOf(item) });
  };
  const pickUp = (event: PointerEvent, from: number) => {
    if (event.button !== 0 || !(event.target as Element).closest("[data-grip]")) return;
    event.preventDefault();
    list.current?.setPointerCapture(event.pointerId);
    const edges = rows().map((row) => row.getBoundingClientRect().bottom - top());
    setDrag({ from, to: from, edges });
  };
  const placeOf = ({ edges }: Drag, { clientY }: PointerEvent) =>
    edges.slice(0, -1).filter((edge) => edge < clientY - top()).length;
  const carry = (event: PointerEvent) => {
    if (drag && placeOf(drag, event) !== drag.to) setDrag({ ...drag, to: placeOf(drag, event) });
  };
  const drop = (event: PointerEvent) => {
    if (drag) move(drag.from, placeOf(drag, event));
    setDrag(null);
  };
  const onKeyDown = (event: KeyboardEvent, index: number) => {
    if (!(event.target as Element).matches("[data-stop]")) return;
    dispatchKey(event, {
      ArrowUp: () => rows().slice(0, index).map(stopIn).findLast(Boolean)?.focus(),
      ArrowDown: () =>
        rows()
          .slice(index + 1)
          .map(stopIn)
          .find(Boolean)
          ?.focus(),
      "Alt-ArrowUp": () => move(index, index - 1),
      "Alt-ArrowDown": () => move(index, index + 1),
    });
  };

  return (
    <>
      <ol
        ref={list}
        class={`sortable ${rest.class} ${drag ? "dragging" : ""}`}
        aria-label={label}
        onPointerMove={carry}
        onPointerUp={drop}
        onPointerCancel={() => setDrag(null)}
      >
        {(drag ? moved(items, drag.from, drag.to) : items).map((item, index) => (
          <li
            key={keyOf(item)}
            class={drag?.to === index ? "carried" : undefined}
            onPointerDown={(event) => pickUp(event, index)}
            onKeyDown={(event) => onKeyDown(event, index)}
          >
            {children(item, index, (step) => move(index, index + step))}
          </li>
        ))}
      </ol>
      <span class="spoken" aria-live="polite">
        {landed >= 0 && `Now at place ${landed + 1}`}
      </span>
    </>
  );
}
