import { diff, presentableDiff } from "@codemirror/merge";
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

/**
 * The runs of lines that differ. Each distinct line stands in the comparison as one character, from
 * those that take two code units, since there are a million of them.
 */
function compareLines(a: string[], b: string[]) {
  const characters = new Map<string, string>();
  const spell = (line: string) => {
    if (!characters.has(line))
      characters.set(line, String.fromCodePoint(0x10000 + characters.size));
    return characters.get(line);
  };
  return diff(a.map(spell).join(""), b.map(spell).join(""), EFFORT).map((change) => ({
    fromA: Math.floor(change.fromA / 2),
    toA: Math.ceil(change.toA / 2),
    fromB: Math.floor(change.fromB / 2),
    toB: Math.ceil(change.toB / 2),
  }));
}

/** Where each line begins in the text. */
function startsOf(lines: string[]): number[] {
  let end = 0;
  return lines.map(({ length }) => (end += length + 1) - length - 1);
}

function hunksOf(before: string, after: string, syntax: Syntax | null): Hunk[] {
  const [a, b] = [before.split("\n"), after.split("\n")];
  const [startsA, startsB] = [startsOf(a), startsOf(b)];
  const runs = compareLines(a, b);

  const [lost, gained]: [Range[], Range[]] = [[], []];
  for (const { fromA, toA, fromB, toB } of runs) {
    const [x, y] = [startsA[fromA] ?? before.length, startsB[fromB] ?? after.length];
    const [old, fresh] = [a.slice(fromA, toA).join("\n"), b.slice(fromB, toB).join("\n")];
    for (const change of presentableDiff(old, fresh, EFFORT)) {
      lost.push([x + change.fromA, x + change.toA]);
      gained.push([y + change.fromB, y + change.toB]);
    }
  }

  const [old, fresh] = [linesOf(before, syntax, lost), linesOf(after, syntax, gained)];
  const hunks: Hunk[] = [];
  let [doneA, doneB] = [0, 0];
  const takeUpTo = (same: boolean, toA: number, toB: number) => {
    if (toA === doneA && toB === doneB) return;
    hunks.push({ same, before: old.slice(doneA, toA), after: fresh.slice(doneB, toB) });
    [doneA, doneB] = [toA, toB];
  };
  for (const { fromA, fromB, toA, toB } of runs) {
    takeUpTo(true, fromA, fromB);
    takeUpTo(false, toA, toB);
  }
  takeUpTo(true, a.length, b.length);
  return hunks;
}
