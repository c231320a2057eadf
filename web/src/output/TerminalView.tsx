import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { useFollow } from "../ui/useFollow";
import type { Block, Span, Terminal } from "./terminal";

/** Only for guessing the height of a block that has not been on screen. */
const TYPICAL_COLUMNS = 90;

function drawSpans(spans: Span[]) {
  return spans.map(({ text, classes }, index) => (
    <span key={index} class={classes || undefined}>
      {text}
    </span>
  ));
}

/** Preact skips a node that it has seen before, so a full block is drawn once. */
const drawn = new WeakMap<Block, VNode>();

function drawFullBlock(block: Block): VNode {
  const rows = Math.max(block.lines, Math.round(block.characters / TYPICAL_COLUMNS));
  const node = drawn.get(block) ?? (
    <div class="terminal-block" style={{ "--rows": rows }}>
      {drawSpans(block.spans)}
    </div>
  );
  drawn.set(block, node);
  return node;
}

interface Props {
  terminal: Terminal;
  /** Changes when the terminal's text does. */
  frame?: number;
  /** Continues the last line. */
  children?: ComponentChildren;
}

export function TerminalView({ terminal, children }: Props) {
  const box = useRef<HTMLDivElement>(null);
  useFollow(box);
  return (
    <div ref={box} class="terminal" role="group" aria-label="Output">
      <div>
        {terminal.full.map(drawFullBlock)}
        <div>{drawSpans(terminal.recent.spans)}</div>
        <div class="terminal-line">
          <span>{drawSpans(terminal.line)}</span>
          {children}
        </div>
      </div>
    </div>
  );
}
