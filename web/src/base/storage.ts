import { signal, type Signal } from "@preact/signals";

// Storage can be full or switched off. The interface then works on, and only forgets more.

const PREFIX = "hone.";

export function recall(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** Returns whether the value was stored. */
export function remember(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** Removes a key and every key below it: `a` takes `a//b` with it. */
export function forget(key: string): void {
  try {
    for (const stored of Object.keys(localStorage)) {
      if (stored === PREFIX + key || stored.startsWith(`${PREFIX}${key}//`)) {
        localStorage.removeItem(stored);
      }
    }
  } catch {
    // Nothing was stored.
  }
}

/** The keys that begin with `start`. */
export function keysFrom(start: string): string[] {
  try {
    return Object.keys(localStorage)
      .filter((stored) => stored.startsWith(PREFIX + start))
      .map((stored) => stored.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** Calls back when another window changes what a key holds. */
export function onStoredElsewhere(key: string, listener: () => void): void {
  addEventListener("storage", (event) => event.key === PREFIX + key && listener());
}

/** The key of something that belongs to a session, and is forgotten with it. */
export function sessionKey(session: string, ...parts: string[]): string {
  return ["session", session, ...parts].join("//");
}

/** A signal that keeps its value through a reload. */
export function stored<T extends string | number | boolean>(key: string, initial: T): Signal<T> {
  const found = recall(key);
  const value = signal(typeof found === typeof initial ? (found as T) : initial);
  value.subscribe((current) => {
    if (current === initial) forget(key);
    else remember(key, current);
  });
  return value;
}
