import type { Course, ExerciseSummary } from "../api/practiceTypes";
import { conceptName, DIFFICULTY_NAMES, isSolved, kindName, topicOf } from "./names";

/** An exercise, with the first course that has it. */
export interface Entry extends ExerciseSummary {
  course?: Course;
}

export function withCourses(exercises: ExerciseSummary[], courses: Course[]): Entry[] {
  const pairs = courses.flatMap((course) =>
    course.units.flatMap((unit) => unit.exercises.map((id) => [id, course] as const)),
  );
  const courseOf = new Map(pairs.reverse());
  return exercises.map((exercise) => ({ ...exercise, course: courseOf.get(exercise.id) }));
}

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
  course: ({ course }, wanted) => course?.id === wanted,
  topic: (exercise, topic) => topicOf(exercise) === topic,
  concept: ({ concepts }, concept) => concepts.includes(concept),
  difficulty: ({ difficulty }, wanted) => difficulty === wanted,
  language: ({ languages }, wanted) => languages.some((language) => language === wanted),
  status: (exercise, wanted) =>
    wanted === "unsolved" ? !isSolved(exercise) : exercise.status === wanted,
} satisfies Record<string, (exercise: Entry, wanted: string) => boolean>;

/** An empty value lets everything through. */
export type Filter = Record<keyof typeof TESTS, string>;

const NAMES = Object.keys(TESTS) as (keyof Filter)[];

export function filterFrom(query: URLSearchParams): Filter {
  return Object.fromEntries(NAMES.map((name) => [name, query.get(name) ?? ""])) as Filter;
}

export function passes(exercise: Entry, filter: Filter): boolean {
  return NAMES.every((name) => !filter[name] || TESTS[name](exercise, filter[name]));
}

export interface Topic {
  id: string;
  name: string;
  exercises: Entry[];
}

/** Topics in the order in which they are taught, each with its lesson and then its easiest first. */
export function byTopic(exercises: Entry[]): Topic[] {
  const order = Object.keys(DIFFICULTY_NAMES);
  const rank = ({ is_lesson, difficulty }: Entry) => (is_lesson ? -1 : order.indexOf(difficulty));
  const rising = exercises.toSorted((a, b) => rank(a) - rank(b));
  return [...new Set(exercises.map(topicOf))].map((id) => ({
    id,
    name: conceptName(id),
    exercises: rising.filter((exercise) => topicOf(exercise) === id),
  }));
}
