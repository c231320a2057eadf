import type { Difficulty, ExerciseSummary, Kind, Level, Standing } from "../api/practiceTypes";

export const DIFFICULTY_NAMES: Record<Difficulty, string> = {
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
};

export const STANDING_NAMES: Record<Standing, string> = {
  new: "Not started",
  attempted: "Attempted",
  assisted: "Solved with help",
  solved: "Solved alone",
};

/** From the lowest to the highest. */
export const LEVEL_NAMES: Record<Level, string> = {
  not_met: "Not met",
  fragile: "Fragile",
  with_hints: "With hints",
  alone: "Alone",
  can_transfer: "Can transfer",
};

/** Answers to "Could you do one like it next week?" */
export const CONFIDENCES = [
  { value: 1, name: "Not yet" },
  { value: 2, name: "Probably" },
  { value: 3, name: "Certainly" },
];

const KIND_NAMES: Record<Kind, string> = {
  function: "Function",
  class: "Class",
  program: "Program",
  predict: "Prediction",
  order: "Puzzle",
};

export function kindName({ kind, is_lesson, pattern, section }: ExerciseSummary): string {
  if (!is_lesson) return KIND_NAMES[kind];
  return pattern === section ? "Guide" : "Lesson";
}

/** `two-pointers` gives "Two pointers". A name that was written for reading is left as it is. */
export function conceptName(id: string): string {
  if (/[\s\p{Lu}]/u.test(id)) return id;
  return id.charAt(0).toUpperCase() + id.slice(1).replace(/[-_]/g, " ");
}

/** What the bank files an exercise under. */
export function topicOf({
  pattern,
  section,
}: Pick<ExerciseSummary, "pattern" | "section">): string {
  return pattern ?? section;
}

export function isSolved({ status }: ExerciseSummary): boolean {
  return status === "solved" || status === "assisted";
}
