import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

const MARGIN = 44;

/** Unlike `scrollIntoView`, this scrolls nothing around the box. */
function revealCurrent(box: HTMLElement | null): void {
  const inner = box?.querySelector("[aria-current]")?.getBoundingClientRect();
  if (!box || !inner) return;
  const outer = box.getBoundingClientRect();
  const margin = Math.min(MARGIN, outer.height / 4);
  const [above, below] = [inner.top - outer.top - margin, inner.bottom - outer.bottom + margin];
  box.scrollBy({ top: Math.min(above, Math.max(below, 0)) });
}

/** Calls back when an element first has a size, and whenever that changes. */
export function useResized(box: RefObject<HTMLElement>, act: (element: HTMLElement) => void): void {
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const observer = new ResizeObserver(() => act(element));
    observer.observe(element);
    return () => observer.disconnect();
  }, [box, act]);
}

/**
 * Acts after each drawing, once every other part of the page has been drawn too. Measuring sooner
 * would have the browser lay the page out again for each part.
 */
export function useAfterDrawing(act: () => void): void {
  useLayoutEffect(() => queueMicrotask(act));
}

export function useCurrentInView(box: RefObject<HTMLElement>): void {
  useAfterDrawing(() => revealCurrent(box.current));
  useResized(box, revealCurrent);
}

/**
 * Which of very many rows to draw around the current one. It moves a page at a time, so that most
 * steps shift nothing.
 */
export function windowAround(current: number, total: number, page: number): [number, number] {
  const start = Math.max(0, (Math.floor(current / page) - 1) * page);
  return [start, Math.min(total, start + 3 * page)];
}
