import type { RefObject } from "preact";
import { useCallback, useLayoutEffect } from "preact/hooks";

/**
 * Whenever `occasion` changes, scrolls the box to what the first selector that matches finds. The
 * returned function does so too.
 */
export function useReveal(box: RefObject<HTMLElement>, selectors: string[], occasion: unknown) {
  const reveal = useCallback(() => {
    const found = selectors.map((selector) => box.current?.querySelector(selector)).find(Boolean);
    found?.scrollIntoView({ block: "nearest" });
  }, [box, selectors]);
  useLayoutEffect(reveal, [reveal, occasion]);
  return reveal;
}
