import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** Whenever `occasion` changes, scrolls the box to what the first selector that matches finds. */
export function useReveal(box: RefObject<HTMLElement>, selectors: string[], occasion: unknown) {
  useLayoutEffect(() => {
    const found = selectors.map((selector) => box.current?.querySelector(selector)).find(Boolean);
    found?.scrollIntoView({ block: "nearest" });
  }, [box, selectors, occasion]);
}
