import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { stored } from "../base/storage";

export const HOME_ADDRESS = "#/";

export function sessionAddress(id: string, file?: string): string {
  const session = `#/sessions/${encodeURIComponent(id)}`;
  return file === undefined ? session : `${session}/files/${encodeURIComponent(file)}`;
}

interface Route {
  session: string | null;
  file: string | null;
}

/** Anything that is not a session's address is the home page. */
function parse(hash: string): Route {
  const [, session, file] = /^#\/sessions\/([^/]+)(?:\/files\/(.+))?$/.exec(hash) ?? [];
  const decode = (part?: string) => (part ? decodeURIComponent(part) : null);
  try {
    return { session: decode(session), file: decode(file) };
  } catch {
    return { session: null, file: null };
  }
}

export const route = signal(parse(location.hash));
addEventListener("hashchange", () => (route.value = parse(location.hash)));

/** Changes the view at once, so that what it shows can take the focus in the same turn. */
export function go(address: string): void {
  location.hash = address;
  route.value = parse(address);
}

/** The id of the session that was open last. */
export const lastOpened = stored<string>("lastOpened", "");

export function useTitle(title?: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Hone` : "Hone";
  }, [title]);
}
