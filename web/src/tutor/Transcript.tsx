import type { ComponentChildren } from "preact";
import { useCallback, useRef } from "preact/hooks";
import { Cue, useCue } from "../base/cue";
import { useFollow } from "../ui/useFollow";

const MARGIN_PX = 12;
const NEVER = new Cue<number>();

interface Props {
  /** Grows with each exchange that is added at the end. */
  count: number;
  /** Turns to the exchange at an index. */
  reveal?: Cue<number>;
  children: ComponentChildren;
}

function exchangesIn(box: HTMLElement | null): HTMLElement[] {
  return [...(box?.querySelectorAll<HTMLElement>(".exchange") ?? [])];
}

/** Follows the last of its exchanges as it grows, but keeps the start of it in view. */
export function Transcript({ count, reveal = NEVER, children }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const startOfLast = useCallback(() => {
    const last = count > 0 && exchangesIn(box.current).at(-1);
    return last ? last.offsetTop - MARGIN_PX : 0;
  }, [count]);
  useFollow(box, startOfLast);

  const turnTo = (index: number) => {
    const exchange = exchangesIn(box.current)[index];
    exchange?.scrollIntoView({ block: "start" });
    exchange?.focus({ preventScroll: true });
  };
  // A pane that has just been shown goes to its end at the close of the first frame.
  useCue(reveal, (index) =>
    requestAnimationFrame(() => requestAnimationFrame(() => turnTo(index))),
  );

  return (
    <div ref={box} class="transcript">
      <div role="log" aria-label="Conversation">
        {children}
      </div>
    </div>
  );
}
