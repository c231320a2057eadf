import { effect } from "@preact/signals";
import { go, redirect, route } from "../shell/route";
import type { Player } from "./player";

/** Browsers refuse a page that changes its address much more often. */
const WRITE_EVERY_MS = 200;

export function queryOf(at: number | null, file: string | null): string {
  if (at === null) return "";
  return `?at=${at}${file === null ? "" : `&view=${encodeURIComponent(file)}`}`;
}

function pointOf(query: URLSearchParams): number | null {
  const at = query.get("at") ?? "";
  return /^\d{1,15}$/.test(at) ? Math.max(Number(at), 1) : null;
}

/**
 * Keeps the player and the address in step, until the returned function is called. An address
 * without a point means `otherwise`. Back leaves the past in one go, however far it was scrubbed.
 */
export function followAddress(player: Player, base: string, otherwise: number | null = null) {
  let agreed: string | undefined;
  let wanted = "";
  let timer: number | undefined;

  const write = () => {
    clearTimeout(timer);
    timer = undefined;
    if (wanted === agreed) return;
    const navigate = wanted && agreed ? redirect : go;
    agreed = wanted;
    timer = setTimeout(write, WRITE_EVERY_MS);
    navigate(base + wanted);
  };

  const stopReading = route.subscribe(({ query }) => {
    const at = pointOf(query) ?? otherwise;
    const file = query.get("view");
    if (queryOf(at, file) === agreed) return;
    agreed = wanted = queryOf(at, file);
    player.seek(at, file);
  });
  const stopWriting = effect(() => {
    const query = queryOf(player.at.value, player.file.value);
    // On the way to the present, the point that is left is written first, for Back to return to.
    if (!query) write();
    wanted = query;
    if (timer === undefined || !query || !agreed) write();
  });

  return () => {
    stopReading();
    stopWriting();
    clearTimeout(timer);
    player.pause();
  };
}
