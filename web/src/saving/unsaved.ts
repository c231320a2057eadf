import { signal } from "@preact/signals";
import type { SavedText } from "./savedText";

const texts = signal<SavedText[]>([]);

/** Every text on the page that the server does not hold yet. */
export const unsaved = {
  texts,

  mark(text: SavedText, dirty: boolean): void {
    const current = texts.peek();
    if (current.includes(text) === dirty) return;
    texts.value = dirty ? [...current, text] : current.filter((other) => other !== text);
  },

  /** Never rejects: each text shows its own trouble. */
  async flush(leaving = false): Promise<void> {
    await Promise.allSettled(texts.peek().map((text) => text.flush(leaving)));
  },
};

export function saveWhenLeaving(): void {
  addEventListener("pagehide", () => void unsaved.flush(true));
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) void unsaved.flush(true);
  });
  addEventListener("beforeunload", (event) => {
    if (texts.peek().some((text) => !text.backedUp)) event.preventDefault();
  });
}
