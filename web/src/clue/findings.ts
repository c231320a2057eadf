import type { Diagnosis } from "../api/practiceTypes";
import type { Diagnostic } from "../api/types";
import { marksOf, type Mark } from "../editor/marks";

/** Parts the diagnostic that speaks of the lines from those of the run and the code. */
export function findingsOf({ diagnostics }: Diagnosis): {
  verdict: Diagnostic | undefined;
  others: Diagnostic[];
} {
  const verdict = diagnostics.find(({ id }) => id.startsWith("edit."));
  return { verdict, others: diagnostics.filter((other) => other !== verdict) };
}

function marksOfLines(diagnosis: Diagnosis): Mark[] {
  const { lines, proved } = diagnosis;
  const { title = "", explanation = "" } = findingsOf(diagnosis).verdict ?? {};
  return lines.map((line, index) => ({
    line,
    look: proved ? "proved" : "guess",
    title: proved
      ? `Proved: ${index === 0 ? title : "this line has to change too"}`
      : `A guess: ${index === 0 ? "the likeliest line" : "less likely"}`,
    explanation,
    note: "folded",
  }));
}

export function marksOfDiagnosis(diagnosis: Diagnosis): Mark[] {
  return [...marksOfLines(diagnosis), ...marksOf(findingsOf(diagnosis).others)];
}
