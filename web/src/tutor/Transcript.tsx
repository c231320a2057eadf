import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useFollow } from "../ui/useFollow";

/** Scrolls with a growing reply, and to the end at each new one of its `count` exchanges. */
export function Transcript({ count, children }: { count: number; children: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  useFollow(box, count > 0);
  useLayoutEffect(() => {
    if (count > 0) box.current?.scrollTo({ top: box.current.scrollHeight });
  }, [count]);
  return (
    <div ref={box} class="transcript">
      <div role="log" aria-label="Conversation">
        {children}
      </div>
    </div>
  );
}
