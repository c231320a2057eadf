import type { Diagnostic as Mark } from "@codemirror/lint";
import type { EditorState, Text } from "@codemirror/state";
import type { Diagnostic, Place } from "../api/types";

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

/** The word or character at the place, or the whole line when no column is known. */
function rangeOf(state: EditorState, place: Place): { from: number; to: number } {
  const from = offsetOf(state.doc, place);
  const lineEnd = state.doc.lineAt(from).to;
  if (!place.column) return { from, to: lineEnd };
  const token = /^([\p{L}\p{N}_]+|.)/u.exec(state.sliceDoc(from, lineEnd))?.[0] ?? "";
  return { from, to: from + token.length };
}

export function marksFor(state: EditorState, diagnostics: Diagnostic[]): Mark[] {
  return diagnostics
    .filter(({ line }) => line)
    .map((diagnostic) => ({
      ...rangeOf(state, diagnostic),
      severity: diagnostic.severity === "note" ? "info" : diagnostic.severity,
      message: `${diagnostic.title}\n${diagnostic.explanation}`.replaceAll("`", ""),
    }));
}
