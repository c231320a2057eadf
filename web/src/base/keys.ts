const APPLE = /Mac|iPhone|iPad/.test(navigator.userAgent);

const KEY_NAMES: Record<string, string> = {
  Mod: APPLE ? "⌘" : "Ctrl",
  Alt: APPLE ? "⌥" : "Alt",
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
  Escape: "Esc",
};

/** Handlers by chord, such as `Mod-Shift-Enter`. Mod is Command on a Mac and Ctrl elsewhere. */
export type Keymap = Record<string, (() => void) | undefined>;

function chordOf(event: KeyboardEvent): string {
  const { key } = event;
  // On punctuation, Shift is part of the character and differs between layouts.
  const shifted = event.shiftKey && (key.length > 1 || key.toLowerCase() !== key.toUpperCase());
  return [
    (APPLE ? event.metaKey : event.ctrlKey) && "Mod",
    (APPLE ? event.ctrlKey : event.metaKey) && "Ctrl",
    event.altKey && "Alt",
    shifted && "Shift",
    key.length === 1 ? key.toLowerCase() : key,
  ]
    .filter(Boolean)
    .join("-");
}

/** The chord of Ctrl with a key, on every platform, as terminals have it. */
export function control(key: string): string {
  return `${APPLE ? "Ctrl" : "Mod"}-${key}`;
}

/** Calls the handler for the key, unless something nearer to the focus has taken it. */
export function dispatchKey(event: KeyboardEvent, keymap: Keymap): void {
  if (event.defaultPrevented || event.isComposing) return;
  const handler = keymap[chordOf(event)];
  if (!handler) return;
  event.preventDefault();
  handler();
}

export function isTyping({ target }: Event): boolean {
  return target instanceof HTMLElement && target.matches("input, textarea, select, .cm-content");
}

export function keyNames(chord: string): string[] {
  return chord
    .split("-")
    .map((key) => KEY_NAMES[key] ?? (key.length > 1 ? key : key.toUpperCase()));
}
