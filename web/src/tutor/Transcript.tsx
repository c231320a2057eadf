import type { ComponentChildren } from "preact";
import { useCallback, useRef } from "preact/hooks";
import { useFollow } from "../ui/useFollow";

const MARGIN_PX = 12;

/** Follows the last of its `count` exchanges as it grows, but keeps the start of it in view. */
export function Transcript({ count, children }: { count: number; children: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  const startOfLast = useCallback(() => {
    const last = box.current?.querySelectorAll<HTMLElement>(".exchange")[count - 1];
    return last ? last.offsetTop - MARGIN_PX : 0;
  }, [count]);
  useFollow(box, startOfLast);
  return (
    <div ref={box} class="transcript">
      <div role="log" aria-label="Conversation">
        {children}
      </div>
    </div>
  );
}
