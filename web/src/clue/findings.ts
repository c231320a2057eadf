import type { Diagnosis } from "../api/practiceTypes";
import type { Diagnostic } from "../api/types";
import { marksOf, type Mark } from "../editor/marks";

/** Parts the diagnostics of the lines, one for each fault, from those of the run and the code. */
export function findingsOf({ diagnostics }: Diagnosis): Record<"faults" | "others", Diagnostic[]> {
  const faults = diagnostics.filter(({ id }) => id.startsWith("edit."));
  return { faults, others: diagnostics.filter((other) => !faults.includes(other)) };
}

/** A fault has the place of its first line only. */
function marksOfLines(diagnosis: Diagnosis): Mark[] {
  const { lines, proved } = diagnosis;
  const { faults } = findingsOf(diagnosis);
  return lines.map((line, index) => {
    const fault = faults.find((other) => other.line === line);
    return {
      line,
      look: proved ? "proved" : "guess",
      title: proved
        ? `Proved: ${fault?.title ?? "This line has to change too"}`
        : `A guess: ${index === 0 ? "the likeliest line" : "less likely"}`,
      explanation: fault?.explanation ?? "",
      note: "folded",
    };
  });
}

export function marksOfDiagnosis(diagnosis: Diagnosis): Mark[] {
  return [...marksOfLines(diagnosis), ...marksOf(findingsOf(diagnosis).others)];
}
