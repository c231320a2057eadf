import type { Payload } from "../api/timelineTypes";
import { OUTCOME_NAMES } from "../output/outcomes";
import type { Frame } from "./player";

const ITEM_VERBS: Record<string, string> = { done: "Ticked", in_progress: "Began" };

/** By an event's type: what happened, given its payload and the name of its cell. */
const WORDINGS: Record<string, string | ((payload: Payload, cell: string) => string)> = {
  session_created: "Started the session",
  session_renamed: ({ title = "" }) => `Renamed the session to “${title}”`,
  session_branched: ({ title = "" }) => `Branched from “${title}”`,
  options_changed: "Changed the session's options",
  mode_changed: ({ mode }) => `Switched the tutor to ${mode === "direct" ? "Direct" : "Socratic"}`,

  cell_added: ({ origin }, cell) => `Added ${cell}${origin === "model" ? ", from a model" : ""}`,
  cell_edited: ({ restored_from }, cell) =>
    restored_from ? `Restored ${cell} as it was at event ${restored_from}` : `Edited ${cell}`,
  cell_moved: (_, cell) => `Moved a cell, which became ${cell}`,
  cell_deleted: (_, cell) => `Deleted ${cell}`,
  cell_restored: (_, cell) => `Brought back ${cell}`,
  file_written: ({ name = "" }) => `Saved ${name}`,
  file_deleted: ({ name = "" }) => `Deleted ${name}`,

  run_started: (_, cell) => `Started ${cell}`,
  run_finished: ({ outcome = "ok", diagnostics }, cell) =>
    `Ran ${cell}: ${(outcome !== "ok" && diagnostics?.[0]?.title) || OUTCOME_NAMES[outcome]}`,
  practice_checked: ({ grade }) => `Checked the answer: ${grade?.summary ?? ""}`,
  checks_run: ({ grade }) => `Ran the checks: ${grade?.summary ?? ""}`,

  tutor_asked: ({ content = "" }) => `Asked the tutor: ${content}`,
  tutor_replied: ({ rung }) =>
    rung ? `The tutor gave hint ${rung.number}: ${rung.title}` : "The tutor replied",
  solution_shown: "Was shown a solution",
  practice_opened: "Opened the exercise",
  practice_hinted: "Took a hint",
  practice_mistake_hinted: "Took a hint about a mistake",
  practice_diagnosed: "Had Hone search for the fault",
  homework_diagnosed: "Had Hone search for the fault",
  practice_passed: "Passed the exercise",
  practice_reflected: "Reflected on the exercise",

  item_added: ({ text = "" }) => `Added to the checklist: ${text}`,
  item_changed: ({ text = "", status = "" }) => `${ITEM_VERBS[status] ?? "Changed"}: ${text}`,
  item_moved: ({ text = "" }) => `Moved: ${text}`,
  item_deleted: ({ text = "" }) => `Took off the checklist: ${text}`,
  item_restored: ({ text = "" }) => `Brought back: ${text}`,
  handout_added: ({ name = "" }) => `Added the handout ${name}`,
  checklist_refined: "A model went over the checklist",
  deadline_set: "Changed the deadline",
  check_added: "Added a check",
  check_changed: "Changed a check",
  check_deleted: "Deleted a check",

  annotation_added: ({ at = 0 }) => `Wrote a note on event ${at}`,
  annotation_changed: ({ at = 0 }) => `Reworded a note on event ${at}`,
  annotation_deleted: ({ at = 0 }) => `Deleted a note on event ${at}`,
  summary_written: "A model wrote up the summary",
};

/** One line on the frame's event, in which `backticks` mark code. */
export function describe({ state, before }: Frame): string {
  const { type, payload } = state.event;
  const place = [state, before]
    .map(({ cells }) => cells.findIndex(({ id }) => id === payload.cell_id))
    .find((index) => index >= 0);
  const item = before.checklist.find(({ id }) => id === payload.id);
  // An item that is reworded keeps its status, which is then not the news.
  const news = item && item.status === payload.status ? { ...payload, status: "" } : payload;
  const wording = Object.hasOwn(WORDINGS, type) ? WORDINGS[type] : undefined;
  if (typeof wording !== "function") return wording ?? type.replaceAll("_", " ");
  return wording(news, place === undefined ? "a cell" : `cell ${place + 1}`);
}

export function clock(time: string): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "medium" });
}
