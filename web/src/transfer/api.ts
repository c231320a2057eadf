import { json, lostConnection, send } from "../api/http";
import type { Session } from "../api/types";
import { download } from "../base/download";
import type { Upload } from "../files/delivery";
import { unsaved } from "../saving/unsaved";

export interface Imported {
  sessions: Session[];
  /** What was changed or left out on the way in. */
  notes: string[];
}

export function importFile({ name, bytes }: Upload): Promise<Imported> {
  const base = name.slice(name.lastIndexOf("/") + 1);
  return json<Imported>("POST", `/imports/${encodeURIComponent(base)}`, bytes);
}

/** Downloads a session, or with a null id all of them, under the name that the server gives. */
export async function exportAs(format: string, id: string | null, signal?: AbortSignal) {
  await unsaved.flush();
  const owner = id === null ? "" : `/sessions/${encodeURIComponent(id)}`;
  const response = await send("GET", `${owner}/export/${format}`, undefined, { signal });
  const [, name = format] = response.headers.get("Content-Disposition")?.split("UTF-8''") ?? [];
  const bytes = await response.blob().catch((error: unknown) => {
    throw signal?.aborted ? error : lostConnection();
  });
  download(bytes, decodeURIComponent(name));
}
