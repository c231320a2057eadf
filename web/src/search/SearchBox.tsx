import { useLayoutEffect, useRef } from "preact/hooks";
import { useCue } from "../base/cue";
import { dispatchKey } from "../base/keys";
import { go } from "../shell/route";
import { enter, SearchField } from "../ui/SearchField";
import { attempt } from "../ui/toasts";
import { MAX_QUERY_CHARACTERS, search } from "./api";
import { HitList } from "./HitList";
import { hitAddress } from "./landing";
import { fieldFocus, leaveSearch, searchFor } from "./searching";

/** Asks afresh, as the list on the screen may be a few keystrokes behind. */
async function openBest(words: string): Promise<void> {
  const from = location.hash;
  const [best] = (await search(words, 1)).hits;
  if (best && location.hash === from) go(hitAddress(best));
}

/** The field, and under it the hits. `words` is null until the learner begins a search. */
export function SearchBox({ words }: { words: string | null }) {
  const root = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const searching = words !== null;

  useLayoutEffect(() => {
    if (searching) field.current?.focus();
  }, [searching]);
  useCue(fieldFocus, () => enter(field.current));

  const moveFocus = (step: number) => {
    const stops = [...(root.current?.querySelectorAll<HTMLElement>("input, .hit, .more") ?? [])];
    stops[stops.findIndex((stop) => stop === document.activeElement) + step]?.focus();
  };
  const onKeyDown = (event: KeyboardEvent) =>
    dispatchKey(event, {
      ArrowDown: () => moveFocus(1),
      ArrowUp: () => moveFocus(-1),
      Enter:
        words && event.target === field.current ? () => attempt(() => openBest(words)) : undefined,
      Escape: event.target === field.current ? leaveSearch : () => enter(field.current),
    });

  return (
    <div ref={root} class="search-box" role="search" onKeyDown={onKeyDown}>
      <SearchField
        field={field}
        label="Search all sessions"
        placeholder="Search your code, notes, handouts and conversations"
        maxLength={MAX_QUERY_CHARACTERS}
        text={words ?? ""}
        onInput={searchFor}
      />
      {searching && <HitList words={words.trim()} />}
    </div>
  );
}
