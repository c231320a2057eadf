import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** Makes a text area as tall as its text. */
export function useAutoHeight(field: RefObject<HTMLTextAreaElement>, text: string): void {
  useLayoutEffect(() => {
    if (!field.current) return;
    field.current.style.height = "";
    if (text) field.current.style.height = `${field.current.scrollHeight}px`;
  }, [field, text]);
}
