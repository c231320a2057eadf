// Values as text.

import type { Language } from "../api/types";
import type { Call, Pointer, TraceObject, Value } from "./api";
import type { Recording } from "./recording";

/** How many characters of a value fit in a sentence or a table. */
const BRIEF_LENGTH = 40;

export const NULL_NAMES: Record<Language, string> = { python: "None", c: "NULL", cpp: "nullptr" };

export const STATE_NAMES: Record<NonNullable<Pointer["state"]>, string> = {
  freed: "freed",
  out_of_scope: "out of scope",
  invalid: "invalid",
};

const BRACKETS: Partial<Record<TraceObject["kind"], string>> = { list: "[]", tuple: "()" };

export function shorten(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1).toWellFormed()}…` : text;
}

export function isSame(one: Value | undefined, other: Value | undefined): boolean {
  if (one === other) return true;
  return typeof one === "object" && JSON.stringify(one) === JSON.stringify(other);
}

export function callName({ trace }: Recording, { parent, name }: Call): string {
  return parent === null && trace.language === "python" ? "Top level" : name;
}

function contents(recording: Recording, object: TraceObject, step: number, depth: number): string {
  const { kind, type, text, keys, items = [], more } = object;
  if (text !== undefined) return text;
  if (depth === 0) return kind === "instance" ? type : "…";
  const inner = (value: Value | undefined) => describe(recording, value, step, depth - 1);
  // Each item takes at least three characters, so later ones would be cut.
  const parts = items.slice(0, BRIEF_LENGTH / 2).map(inner);
  if (kind === "instance") {
    const own = parts.filter((_, index) => typeof items[index] === "string");
    const telling = own.filter((part) => part !== NULL_NAMES[recording.trace.language]);
    return `${type}(${telling.join(", ")})`;
  }
  const listed = keys ? parts.map((part, index) => `${inner(keys[index])}: ${part}`) : parts;
  const [open, close] = BRACKETS[kind] ?? "{}";
  const comma = kind === "tuple" && parts.length === 1 ? "," : "";
  return `${open ?? ""}${[...listed, ...(more ? ["…"] : [])].join(", ")}${comma}${close ?? ""}`;
}

function describe(
  recording: Recording,
  value: Value | undefined,
  step: number,
  depth: number,
): string {
  if (value === undefined) return "";
  if (value === null) return "?";
  if (typeof value === "string") return value;
  if (typeof value === "number") {
    const object = recording.object(value, step);
    return object ? contents(recording, object, step, depth) : "…";
  }
  const { to, at, variable, state } = value;
  if (state) return `→ ${STATE_NAMES[state]}`;
  if (variable) return `→ ${variable[1]}`;
  if (to === null) return NULL_NAMES[recording.trace.language];
  if (typeof at === "number" && at > 0) return `→ item ${at}`;
  return `→ ${describe(recording, to, step, depth)}`;
}

/** A value in a few characters, such as `[1, 2]` or `Node(3)`. */
export function brief(recording: Recording, value: Value | undefined, step: number): string {
  return shorten(describe(recording, value, step, 2), BRIEF_LENGTH);
}

const ESCAPE = /\\(?:x[\da-f]{2}|u[\da-f]{4}|U[\da-f]{8}|[0-7]{1,3}|.)|./gisu;

/** The characters of a quoted string, each as it is written. Null for any other text. */
export function lettersOf(text: string): { letters: string[]; cut: boolean } | null {
  const [, quote, rest] = /^(['"])(.*)$/s.exec(text) ?? [];
  if (quote === undefined || rest === undefined) return null;
  const cut = !rest.endsWith(quote);
  const body = cut ? rest.replace(new RegExp(`${quote}?…$`), "") : rest.slice(0, -1);
  return { letters: body.match(ESCAPE) ?? [], cut };
}
