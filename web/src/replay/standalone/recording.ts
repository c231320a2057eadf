import type {
  Annotation,
  Lane,
  LogEvent,
  Overview,
  PastState,
  Scores,
} from "../../api/timelineTypes";
import type { Message } from "../../api/tutorTypes";
import type { FileEntry } from "../../api/types";
import { NOT_TEXT, type Direction, type FileText, type History } from "../history";
import { applyEvent, BEGINNING, type Snapshot } from "./snapshot";

/** A seek replays at most this many events, from the snapshot before it. */
const SNAPSHOT_EVERY = 50;

/** What src/timeline/replay_page.c puts in the page. */
export interface Recording {
  title: string;
  overview: Overview;
  scores: Scores;
  /** As an archive holds them, with their lanes. */
  events: Omit<LogEvent, "seq">[];
  messages: Message[];
  annotations: Annotation[];
  /** The files' versions by their hashes. Null is one that is not text. */
  texts: Record<string, string | null>;
  /** What the session's exercise asks, in Markdown. */
  task: string | null;
  summary: string;
  statement: string;
}

export class RecordedHistory implements History {
  private readonly snapshots: Snapshot[] = [BEGINNING];
  private readonly annotated: Set<number>;

  constructor(private readonly recording: Recording) {
    this.annotated = new Set(recording.annotations.map(({ at }) => at));
  }

  overview(): Promise<Overview> {
    return Promise.resolve(this.recording.overview);
  }

  scores(): Promise<Scores> {
    return Promise.resolve(this.recording.scores);
  }

  state(wanted: number, count: number): Promise<PastState> {
    const { events, messages, annotations } = this.recording;
    const seq = Math.min(wanted, events.length);
    const { mode, cells, checklist, files, lastMessage } = this.snapshotAt(seq);
    const said = messages.findIndex(({ id }) => id === lastMessage) + 1;
    return Promise.resolve({
      mode,
      checklist,
      files,
      seq,
      event: this.eventAt(seq),
      cells: cells.map((cell, position) => ({ ...cell, position })),
      messages: messages.slice(Math.max(said - count, 0), said),
      has_earlier_messages: said > count,
      annotations: annotations.filter(({ at }) => at === seq),
    });
  }

  /** A note is found at the point that it is about. */
  step(from: number, direction: Direction, lanes: Lane[]): Promise<number | null> {
    const { events } = this.recording;
    for (let seq = from + direction, event; (event = events[seq - 1]); seq += direction) {
      const isNoted = lanes.includes("note") && this.annotated.has(seq);
      if (isNoted || (event.lane !== "note" && lanes.includes(event.lane))) {
        return Promise.resolve(seq);
      }
    }
    return Promise.resolve(null);
  }

  text({ hash }: FileEntry): Promise<FileText> {
    const text = this.recording.texts[hash];
    if (text === null) return Promise.resolve(NOT_TEXT);
    return Promise.resolve(
      text === undefined
        ? { absence: "This version was left out to keep the page small." }
        : { text },
    );
  }

  private eventAt(seq: number): LogEvent {
    return { ...(this.recording.events[seq - 1] as LogEvent), seq };
  }

  private snapshotAt(at: number): Snapshot {
    const nearest = Math.min(Math.floor(at / SNAPSHOT_EVERY), this.snapshots.length - 1);
    let snapshot = this.snapshots[nearest] ?? BEGINNING;
    for (let seq = nearest * SNAPSHOT_EVERY + 1; seq <= at; seq++) {
      snapshot = applyEvent(snapshot, this.eventAt(seq));
      if (seq % SNAPSHOT_EVERY === 0) this.snapshots[seq / SNAPSHOT_EVERY] = snapshot;
    }
    return snapshot;
  }
}
