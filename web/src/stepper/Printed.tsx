import { useRef } from "preact/hooks";
import { useAfterDrawing, useResized } from "./scrolling";
import type { Stepper } from "./stepper";

/** How much of the end of the output is drawn. */
const TAIL = 2000;
// eslint-disable-next-line no-control-regex -- these are a terminal's escape sequences
const ESCAPES = /\x1b\[[0-?]*[ -/]*[@-~]|\r/g;

function revealEnd(box: HTMLElement | null): void {
  box?.scrollTo({ top: box.scrollHeight });
}

/** The output so far, with what is new marked. */
export function Printed({ stepper: { recording, at, since } }: { stepper: Stepper }) {
  const box = useRef<HTMLPreElement>(null);
  const end = recording.step(at.value).output;
  const start = Math.max(0, end - TAIL);
  const fresh = Math.max(start, since.value < 0 ? end : recording.step(since.value).output);
  const part = (from: number, to: number) =>
    recording.trace.output.slice(from, to).replace(ESCAPES, "").toWellFormed();
  useAfterDrawing(() => revealEnd(box.current));
  useResized(box, revealEnd);
  return (
    <div class="printed">
      <h3 aria-hidden="true">Output</h3>
      <pre ref={box} role="region" aria-label="Output so far" tabIndex={0}>
        {end === 0 && <span class="printed-note">Nothing yet</span>}
        {start > 0 && <span class="printed-note">… earlier output{"\n"}</span>}
        {part(start, fresh)}
        {fresh < end && <mark>{part(fresh, end)}</mark>}
      </pre>
    </div>
  );
}
