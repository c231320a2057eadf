import type { Lane, Overview, PastState, Scores } from "../api/timelineTypes";
import type { FileEntry } from "../api/types";

export type Direction = 1 | -1;

/** A file's text, or why it is not shown. */
export type FileText = { text: string } | { absence: string };

export const NOT_TEXT: FileText = { absence: "This file is not text." };

/** Where a replay gets a session's past: from Hone, or from the page that it was exported as. */
export interface History {
  overview(): Promise<Overview>;
  scores(): Promise<Scores>;
  /** With the last `messages` of the conversation. */
  state(at: number, messages: number): Promise<PastState>;
  /** The nearest event that way in any of the lanes. */
  step(from: number, direction: Direction, lanes: Lane[]): Promise<number | null>;
  /** Of a file that the state at `at` lists. */
  text(file: FileEntry, at: number): Promise<FileText>;
}
