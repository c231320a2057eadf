import type { Frame } from "./player";

/** One member of a list, as it is and as it was. It lacks one of the two if it came or went. */
export interface Change<T> {
  key: string;
  now: T | undefined;
  was: T | undefined;
  /** Whichever there is. */
  shown: T;
}

/** In the present order, with each member that has gone at the place that it had. */
function changesOf<T>(now: T[], before: T[], keyOf: (member: T) => string): Change<T>[] {
  const earlier = new Map(before.map((member) => [keyOf(member), member]));
  const kept = new Set(now.map(keyOf));
  const changes: Change<T>[] = now.map((shown) => {
    const key = keyOf(shown);
    return { key, now: shown, was: earlier.get(key), shown };
  });
  for (const [index, was] of before.entries()) {
    const key = keyOf(was);
    if (!kept.has(key)) changes.splice(index, 0, { key, now: undefined, was, shown: was });
  }
  return changes;
}

export function cellChanges({ state, before }: Frame) {
  return changesOf(state.cells, before.cells, ({ id }) => id);
}

export function fileChanges({ state, before }: Frame) {
  return changesOf(state.files, before.files, ({ name }) => name);
}

/** A check's ticks come after it, so those since the check before would be the wrong check's. */
export function itemChanges({ state, before }: Frame) {
  const { checklist } = state.event.payload.grade ? state : before;
  return changesOf(state.checklist, checklist, ({ id }) => id);
}

export type ChangeName = "Added" | "Deleted" | "Changed";

/** Null if none of the `compared` members differs. */
export function nameOf<T>({ now, was }: Change<T>, ...compared: (keyof T)[]): ChangeName | null {
  if (!now || !was) return now ? "Added" : "Deleted";
  return compared.some((member) => now[member] !== was[member]) ? "Changed" : null;
}
