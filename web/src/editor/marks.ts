import type { Diagnostic, Place } from "../api/types";

/** How many notes show before any is asked for. */
const FIRST_NOTES = 3;

/** Something to point out in the code, with a note for under its line. */
export interface Mark extends Place {
  line: number;
  look: Diagnostic["severity"] | "proved" | "guess";
  title: string;
  explanation: string;
  /** A folded note is its title. A hidden one waits for the pointer or F8. */
  note: "open" | "folded" | "hidden";
}

/** Whether to explain it unasked, if it comes first. A compiler's warning can wait. */
export function isUrgent({ id, severity }: Diagnostic): boolean {
  return severity !== "warning" || id.startsWith("mistake.");
}

/** Of the diagnostics that have a place in this text. `quietly` is for while the learner types. */
export function marksOf(diagnostics: Diagnostic[], { quietly = false } = {}): Mark[] {
  return diagnostics.flatMap((diagnostic, index) => {
    const { file, line, column, severity, title, explanation } = diagnostic;
    if (file || !line) return [];
    const note = quietly ? "hidden" : index === 0 && isUrgent(diagnostic) ? "open" : "folded";
    return { line, column, look: severity, title, explanation, note };
  });
}

/** Drops repeats, and keeps the notes few: one to a line, and only the first of them open. */
export function tidyMarks(marks: Mark[]): Mark[] {
  const tidy: Mark[] = [];
  for (const mark of marks) {
    if (tidy.some(({ line, title }) => line === mark.line && title === mark.title)) continue;
    const noted = tidy.filter(({ note }) => note !== "hidden");
    const crowded = noted.length >= FIRST_NOTES || noted.some(({ line }) => line === mark.line);
    const outranked = mark.note === "open" && noted.some(({ note }) => note === "open");
    tidy.push({ ...mark, note: crowded ? "hidden" : outranked ? "folded" : mark.note });
  }
  return tidy;
}
