import { forget, keysFrom, recall, remember } from "../base/storage";

/** Text that the server has not confirmed, kept in the browser against a crash or a reload. */
export interface Draft {
  text: string;
  /** Fingerprints of the texts that this one grew from, and so may replace unasked. */
  ancestors: number[];
}

// Windows share the browser's storage, so each keeps its draft of a text in a slot of its own: the
// text's key, then a character that no name holds, then the window's mark.
const SEPARATOR = "\0";
const OWN = SEPARATOR + crypto.getRandomValues(new Uint32Array(2)).join("");

function keyOf(slot: string): string {
  return slot.split(SEPARATOR)[0] ?? "";
}

/** Where the drafts of a text lie, whichever window wrote them. */
export function draftSlots(key: string): string[] {
  return keysFrom(key).filter((slot) => keyOf(slot) === key);
}

/** What follows `start` in the key of each text that has a draft. */
export function draftedNames(start: string): string[] {
  return [...new Set(keysFrom(start).map((slot) => keyOf(slot).slice(start.length)))];
}

export function readDraft(slot: string): Draft | null {
  const { text, ancestors } = (recall(slot) ?? {}) as Partial<Draft>;
  return typeof text === "string" && Array.isArray(ancestors) ? { text, ancestors } : null;
}

export function takeDraft(slot: string): Draft | null {
  const draft = readDraft(slot);
  forget(slot);
  return draft;
}

export function writeDraft(key: string, draft: Draft): boolean {
  return remember(key + OWN, draft);
}

/** Drops this window's draft, and any other that holds only the saved text. */
export function dropDrafts(key: string, saved: string): void {
  for (const slot of draftSlots(key)) {
    if (slot === key + OWN || readDraft(slot)?.text === saved) forget(slot);
  }
}

/** FNV-1a. */
export function fingerprint(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return hash;
}
