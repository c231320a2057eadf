import { json } from "../api/http";

export interface WriteUp {
  status: "none" | "running" | "done" | "failed" | "cancelled";
  /** The latest that was finished, whatever the status. */
  text: string | null;
  model: string | null;
  time: string | null;
  /** The facts have changed since the text was written. */
  stale: boolean;
  /** Why it failed, or what was left out of the text. */
  message: string | null;
}

export interface Stretch {
  from: number;
  to: number;
  active_ms: number;
  attempts: number;
  problem: string;
  resolved: boolean;
}

export interface Summary {
  markdown: string;
  statement: string;
  active_ms: number;
  counts: Record<"edits" | "runs" | "checks" | "hints" | "clues" | "answers" | "reveals", number>;
  stuck: Stretch[];
  write_up: WriteUp;
}

const summary = (id: string) => `/sessions/${encodeURIComponent(id)}/summary`;

export const summaryApi = {
  get: (id: string) => json<Summary>("GET", summary(id)),
  writeUp: (id: string) => json("POST", `${summary(id)}/write-up`, {}),
  stopWriteUp: (id: string) => json("DELETE", `${summary(id)}/write-up`),
};
