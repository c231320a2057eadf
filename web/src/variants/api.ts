import { json } from "../api/http";

export type Stage = "statement" | "reference" | "novelty" | "verify" | "agreement" | "mistake";

export interface Setback {
  stage: Stage;
  reason: string;
}

export interface Job {
  state: "running" | "done" | "failed" | "cancelled";
  /** Null until the model is first asked. */
  stage: Stage | null;
  setbacks: Setback[];
  max_repairs: number;
  steered_by: { note: boolean; mistake: boolean };
  message: string | null;
  variant: { exercise_id: string; title: string; catches_mistake: boolean } | null;
  nearest?: { exercise_id: string; title: string; same_pattern: boolean; reason: string } | null;
}

const exercise = (id: string) => `/exercises/${encodeURIComponent(id)}`;

async function job(method: string, id: string, body?: object): Promise<Job | null> {
  const reply = await json<Job | { state: "none" }>(method, `${exercise(id)}/variant`, body);
  return reply.state === "none" ? null : reply;
}

export const variantsApi = {
  get: (id: string) => job("GET", id),
  start: (id: string, session_id: string, note: string) => job("POST", id, { session_id, note }),
  stop: (id: string) => job("DELETE", id),
  remove: (id: string) => json("DELETE", exercise(id)),
};
