import type { Grade } from "../api/practiceTypes";
import { marksOf, type Mark } from "../editor/marks";

/** A grade's diagnostics, and then the rules that it found broken. */
export function marksOfGrade({ diagnostics, rubric }: Grade): Mark[] {
  const broken = rubric.flatMap(({ passed, line, text, note = "" }): Mark[] => {
    if (passed || !line) return [];
    return [
      { line, look: "warning", title: `Rule broken: ${text}`, explanation: note, note: "folded" },
    ];
  });
  return [...marksOf(diagnostics), ...broken];
}
