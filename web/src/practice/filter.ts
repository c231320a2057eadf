import type { ExerciseSummary } from "../api/practiceTypes";
import { conceptName, DIFFICULTY_NAMES, isSolved, kindName, topicOf } from "./names";

function matchesWords(exercise: ExerciseSummary, words: string): boolean {
  const { id, title, section, pattern = "", concepts } = exercise;
  const text = [id, title, section, pattern, kindName(exercise), ...concepts].join(" ");
  const plain = (given: string) => given.toLowerCase().replace(/[-_]/g, " ");
  return plain(words)
    .split(/\s+/)
    .every((word) => plain(text).includes(word));
}

/** By the name that each has in the address. */
const TESTS = {
  search: matchesWords,
  topic: (exercise, topic) => topicOf(exercise) === topic,
  concept: ({ concepts }, concept) => concepts.includes(concept),
  difficulty: ({ difficulty }, wanted) => difficulty === wanted,
  language: ({ languages }, wanted) => languages.some((language) => language === wanted),
  status: (exercise, wanted) =>
    wanted === "unsolved" ? !isSolved(exercise) : exercise.status === wanted,
} satisfies Record<string, (exercise: ExerciseSummary, wanted: string) => boolean>;

/** An empty value lets everything through. */
export type Filter = Record<keyof typeof TESTS, string>;

const NAMES = Object.keys(TESTS) as (keyof Filter)[];

export function filterFrom(query: URLSearchParams): Filter {
  return Object.fromEntries(NAMES.map((name) => [name, query.get(name) ?? ""])) as Filter;
}

export function passes(exercise: ExerciseSummary, filter: Filter): boolean {
  return NAMES.every((name) => !filter[name] || TESTS[name](exercise, filter[name]));
}

export interface Topic {
  id: string;
  name: string;
  exercises: ExerciseSummary[];
}

/** Topics by name, each with its easiest exercises first. */
export function byTopic(exercises: ExerciseSummary[]): Topic[] {
  const order = Object.keys(DIFFICULTY_NAMES);
  const rising = exercises.toSorted(
    (a, b) => order.indexOf(a.difficulty) - order.indexOf(b.difficulty),
  );
  return [...new Set(exercises.map(topicOf))]
    .map((id) => ({
      id,
      name: conceptName(id),
      exercises: rising.filter((exercise) => topicOf(exercise) === id),
    }))
    .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
}
