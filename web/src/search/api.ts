import { json } from "../api/http";
import type { SheetPlace } from "../api/types";

/** The server's limits. */
export const MAX_QUERY_CHARACTERS = 200;
export const MAX_HITS = 200;

export interface Hit {
  session_id: string;
  title: string;
  updated: string;
  kind: "title" | "code" | "note" | "file" | "handout" | "message" | "item" | "annotation";
  snippet: { text: string; hit: boolean }[];
  cell_id?: string;
  file?: string;
  line?: number;
  message_id?: string;
  place?: SheetPlace;
  item_id?: string;
  annotation_id?: string;
  at?: number;
}

export interface Results {
  /** The best first. */
  hits: Hit[];
  more: boolean;
}

export function search(words: string, limit: number): Promise<Results> {
  const query = new URLSearchParams({ q: words, limit: `${limit}` });
  return json<Results>("GET", `/search?${query.toString()}`);
}
