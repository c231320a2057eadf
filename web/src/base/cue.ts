import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

/** A request from a model to its view, such as "take the focus". It waits for the view to exist. */
export class Cue<T = void> {
  readonly pending = signal<{ value: T } | null>(null);

  give(value: T): void {
    this.pending.value = { value };
  }
}

export function useCue<T>(cue: Cue<T>, act: (value: T) => void): void {
  const pending = cue.pending.value;
  useLayoutEffect(() => {
    if (!pending || cue.pending.peek() !== pending) return;
    cue.pending.value = null;
    act(pending.value);
  });
}
