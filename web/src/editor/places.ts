import type { Text } from "@codemirror/state";
import type { Place } from "../api/types";

/** Where to put the caret. */
export interface Destination extends Place {
  /** Brings it to the middle of the window, for a learner who comes from elsewhere. */
  centred?: boolean;
}

/** The editor's offset of a place. Without a column, that is the end of the line's indentation. */
export function offsetOf(doc: Text, { line = 1, column }: Place): number {
  const { from, text } = doc.line(Math.min(Math.max(line, 1), doc.lines));
  if (!column) return from + text.length - text.trimStart().length;
  // Columns count code points, and the editor counts UTF-16 units.
  return (
    from +
    Array.from(text)
      .slice(0, column - 1)
      .join("").length
  );
}

/**
 * The word or character at the place, or the whole line when no column is known. A place at the
 * line's end, where something is missing, gets the character before it.
 */
export function rangeOf(doc: Text, place: Place): { from: number; to: number } {
  const from = offsetOf(doc, place);
  const line = doc.lineAt(from);
  if (!place.column) return { from, to: line.to };
  const [token] = /^([\p{L}\p{N}_]+|.)/u.exec(doc.sliceString(from, line.to)) ?? [];
  if (token) return { from, to: from + token.length };
  return { from: from - (Array.from(line.text).at(-1)?.length ?? 0), to: from };
}
