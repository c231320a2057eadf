import { signal } from "@preact/signals";
import { connection } from "../api/http";
import { api } from "../api/routes";
import type { Health } from "../api/types";
import { token } from "../api/token";

const WAITING_POLL_MS = 2000;
const CONTENT_POLL_MS = 10_000;

export const health = signal<Health | null>(null);

let timer: number | undefined;
let refusedToken: string | null = null;

function plan(): void {
  const model = health.value?.model;
  // Any question starts or crashes Hone's own server, and asking after that costs next to nothing.
  const content = connection.value === "up" && model?.reachable && !model.own;
  clearTimeout(timer);
  timer = setTimeout(() => void refreshHealth(), content ? CONTENT_POLL_MS : WAITING_POLL_MS);
}

/** Asks now, as after a change that Hone has yet to tell of. */
export async function refreshHealth(): Promise<void> {
  const pointless = connection.value === "locked" && token() === refusedToken;
  if (!document.hidden && !pointless) {
    // A failure shows as the connection's state.
    const before = health.value;
    const now = await api.health().catch(() => null);
    // An answer that set out before a change of model must not undo it.
    if (now && health.value === before) health.value = now;
    refusedToken = connection.value === "locked" ? token() : null;
  }
  plan();
}

/** Shows a change of model at once. */
export function noteModel(model: Health["model"]): void {
  if (health.value) health.value = { ...health.value, model };
  plan();
}

/** Keeps `health` current, and so notices when Hone or a model comes or goes. */
export function watchHealth(): void {
  void refreshHealth();
  connection.subscribe(plan);
  document.addEventListener("visibilitychange", () => void refreshHealth());
}
