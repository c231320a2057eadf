import { Chunk } from "@codemirror/merge";
import { Text } from "@codemirror/state";
import { highlight, type Syntax, type Token } from "../editor/syntax";

/** Parsing more would hold up the scrubber. */
const MAX_COLOURED_CHARACTERS = 100_000;
/** Past these, a difference is marked more coarsely. */
const EFFORT = { scanLimit: 2000, timeout: 100 };

export interface Line {
  number: number;
  /** `changed` where the other text does not have them. */
  tokens: (Token & { changed: boolean })[];
}

/** A run of lines that both texts have, or that one has in place of the other's. */
export interface Hunk {
  same: boolean;
  before: Line[];
  after: Line[];
}

type Range = [from: number, to: number];

function linesOf(text: string, syntax: Syntax | null, ranges: Range[]): Line[] {
  const lines: Line[] = [{ number: 1, tokens: [] }];
  const tokens = highlight(text, text.length > MAX_COLOURED_CHARACTERS ? null : syntax);
  let offset = 0;
  let next = 0;
  const add = (piece: string, classes: string) => {
    for (let rest = piece; rest;) {
      while ((ranges[next]?.[1] ?? Infinity) <= offset) next++;
      const [from, to] = ranges[next] ?? [Infinity, Infinity];
      const changed = from <= offset;
      const part = rest.slice(0, (changed ? to : from) - offset);
      lines.at(-1)?.tokens.push({ text: part, classes, changed });
      offset += part.length;
      rest = rest.slice(part.length);
    }
  };
  for (const { text: piece, classes } of tokens) {
    for (const [index, part] of piece.split("\n").entries()) {
      if (index > 0) {
        lines.push({ number: lines.length + 1, tokens: [] });
        offset++;
      }
      add(part, classes);
    }
  }
  return lines;
}

/** A last line's end is no line of its own, and Windows's line ends are no change. */
function tidy(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(/\n$/, "");
}

/** How `after` differs from `before`, by lines and within them. Null is a text that is not there. */
export function difference(before: string | null, after: string | null, syntax: Syntax | null) {
  const [old, fresh] = [tidy(before ?? ""), tidy(after ?? "")];
  if (before !== null && after !== null && old === fresh) {
    const lines = linesOf(fresh, syntax, []);
    return [{ same: true, before: lines, after: lines }];
  }
  if (old && fresh) return hunksOf(old, fresh, syntax);
  const whole = (text: string) => (text ? linesOf(text, syntax, []) : []);
  return [{ same: false, before: whole(old), after: whole(fresh) }];
}

function hunksOf(before: string, after: string, syntax: Syntax | null): Hunk[] {
  const [a, b] = [Text.of(`${before}\n`.split("\n")), Text.of(`${after}\n`.split("\n"))];
  const chunks = Chunk.build(a, b, EFFORT);
  const rangesOf = (from: "fromA" | "fromB", to: "toA" | "toB") =>
    chunks.flatMap((chunk) =>
      chunk.changes.map((change): Range => [chunk[from] + change[from], chunk[from] + change[to]]),
    );
  const old = linesOf(before, syntax, rangesOf("fromA", "toA"));
  const fresh = linesOf(after, syntax, rangesOf("fromB", "toB"));

  const hunks: Hunk[] = [];
  let [doneA, doneB] = [0, 0];
  const takeUpTo = (same: boolean, toA: number, toB: number) => {
    const endA = a.lineAt(Math.min(toA, a.length)).number - 1;
    const endB = b.lineAt(Math.min(toB, b.length)).number - 1;
    if (endA === doneA && endB === doneB) return;
    hunks.push({ same, before: old.slice(doneA, endA), after: fresh.slice(doneB, endB) });
    [doneA, doneB] = [endA, endB];
  };
  for (const { fromA, fromB, toA, toB } of chunks) {
    takeUpTo(true, fromA, fromB);
    takeUpTo(false, toA, toB);
  }
  takeUpTo(true, a.length, b.length);
  return hunks;
}
