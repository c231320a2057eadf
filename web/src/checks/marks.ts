import { useMemo } from "preact/hooks";
import type { Script } from "../api/homeworkTypes";
import { marksOfDiagnosis } from "../clue/findings";
import type { Mark } from "../editor/marks";
import type { Homework } from "../homework/homework";
import { keyOf } from "./checks";

function marksOf({ checks }: Homework, script: Script): Mark[] {
  const isHere = (other: Script) => keyOf(other) === keyOf(script);
  const found = checks.inState("confirmed").flatMap(({ id }) => {
    const clue = checks.clues.value[id];
    const holds = clue && isHere(clue.diagnosis) && checks.isCurrent(script, clue.versions);
    return holds ? marksOfDiagnosis(clue.diagnosis) : [];
  });
  const notices = checks.notices.value.filter(isHere).map(({ check_id, line, message }): Mark => {
    const quote = checks.all.value.find(({ id }) => id === check_id)?.quote;
    const explanation = quote ? `The handout says: “${quote}”` : "";
    return { line, look: "note", title: message, explanation, note: "folded" };
  });
  return [...found, ...notices];
}

/** Notices and faulty lines in a cell or file; null if they are of an earlier text. */
export function useCheckMarks(homework: Homework | null, script: Script): Mark[] | null {
  const marks = homework?.checks.isCurrent(script) ? marksOf(homework, script) : null;
  // Each listing makes them anew, which must not fold a note that is being read.
  const content = JSON.stringify(marks);
  return useMemo(() => JSON.parse(content) as Mark[] | null, [content]);
}
