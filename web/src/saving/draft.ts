import { forget, recall, remember } from "../base/storage";

/** Text that the server has not confirmed, kept in the browser against a crash or a reload. */
export interface Draft {
  text: string;
  /** Fingerprints of the texts that this one grew from, and so may replace unasked. */
  ancestors: number[];
}

export function readDraft(key: string): Draft | null {
  const { text, ancestors } = (recall(key) ?? {}) as Partial<Draft>;
  return typeof text === "string" && Array.isArray(ancestors) ? { text, ancestors } : null;
}

export function writeDraft(key: string, draft: Draft): boolean {
  return remember(key, draft);
}

/** Leaves alone a different draft, which is another window's. */
export function dropDraft(key: string, text: string): void {
  if (readDraft(key)?.text === text) forget(key);
}

/** FNV-1a. */
export function fingerprint(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return hash;
}
