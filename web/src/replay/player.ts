import { batch, computed, signal } from "@preact/signals";
import { messageOf } from "../api/http";
import type { Lane, Overview, PastState, Scores } from "../api/timelineTypes";
import { Cue } from "../base/cue";
import { Queue } from "../base/queue";
import type { Direction, History } from "./history";
import { LANES, RUN_LANES } from "./lanes";

export const SPEEDS = [1, 4, 16];

const MESSAGES_AT_A_TIME = 20;
const STATES_KEPT = 8;
/** How long playing rests on an edit, and on any other event. */
const EDIT_MS = 200;
const EVENT_MS = 1000;
const SCORED_LANES: Lane[] = [...RUN_LANES, "hint", "reveal", "checklist"];

/** What is on the screen: a state, and the earlier one against which its changes are marked. */
export interface Frame {
  state: PastState;
  before: PastState;
}

/** A place in a session's history, and the ways to move it. */
export class Player {
  /** The event that is asked for, or null for the present. The frame may lag behind it. */
  readonly at = signal<number | null>(null);
  /** The file that is shown in place of the notebook. */
  readonly file = signal<string | null>(null);
  readonly frame = signal<Frame | null>(null);
  readonly overview = signal<Overview | null>(null);
  readonly scores = signal<Scores | null>(null);
  /** The lanes that stepping and playing stop at. */
  readonly lanes = signal(LANES);
  readonly playing = signal(false);
  readonly speed = signal(1);
  /** Why the frame, or the overview, could not be loaded. */
  readonly failure = signal<string | null>(null);
  readonly overviewFailure = signal<string | null>(null);
  readonly scrubberFocus = new Cue();

  readonly inPast = computed(() => this.at.value !== null);
  readonly last = computed(() => this.overview.value?.last ?? 1);

  private messages = MESSAGES_AT_A_TIME;
  /** Replaced and not emptied, so that a reply that was on its way does not get in. */
  private states = new Map<number, PastState>();
  /** Changes whenever a frame that is on its way would no longer be the one asked for. */
  private wish = 0;
  private loading: Promise<void> | null = null;
  /** Likewise for a step or a round of playing that is under way. */
  private journey = 0;
  private readonly steps = new Queue();
  private readonly refreshes = new Queue();

  constructor(readonly history: History) {}

  /** Takes in the events since the last call. Never rejects. */
  refresh(): Promise<void> {
    return this.refreshes.add(async () => {
      try {
        const known = this.scores.value && this.overview.value;
        this.overview.value = await this.history.overview();
        if (!known || (await this.history.step(known.last, 1, SCORED_LANES)) !== null) {
          this.scores.value = await this.history.scores();
        }
        this.overviewFailure.value = null;
      } catch (error) {
        this.overviewFailure.value = messageOf(error);
      }
    });
  }

  /** Loads the frame afresh, as when an annotation of it has changed. */
  reload(): Promise<void> {
    this.states = new Map();
    return this.show(this.at.value);
  }

  seek(at: number | null, file = this.file.value): void {
    this.pause();
    batch(() => {
      this.file.value = at === null ? null : file;
      void this.show(at);
    });
  }

  /** Goes to the nearest event that way in the lanes. With none, it stays. */
  step(direction: Direction, lanes = this.lanes.value): Promise<void> {
    if (this.playing.value) this.pause();
    const { journey } = this;
    return this.steps.add(async () => {
      if (this.at.value === null) await this.refresh();
      const next = await this.find(this.at.value ?? this.last.value + 1, direction, lanes);
      if (next !== null && journey === this.journey) void this.show(next);
    });
  }

  /** Plays to the last event. From there, or from the present, it starts at the first. */
  async play(): Promise<void> {
    const journey = ++this.journey;
    const goesOn = () => journey === this.journey;
    const onward = (from: number) => this.find(from, 1, this.lanes.value);
    this.playing.value = true;
    try {
      await this.refresh();
      let next = (await onward(this.at.value ?? this.last.value)) ?? (await onward(0));
      while (next !== null && goesOn()) {
        await this.show(next);
        if (this.failure.value !== null) break;
        const rest = this.frame.value?.state.event.lane === "edit" ? EDIT_MS : EVENT_MS;
        await new Promise((resolve) => setTimeout(resolve, rest / this.speed.value));
        next = await onward(next);
      }
    } finally {
      if (goesOn()) this.pause();
    }
  }

  pause(): void {
    this.journey++;
    this.playing.value = false;
  }

  togglePlaying(): Promise<void> | undefined {
    if (!this.playing.value) return this.play();
    this.pause();
  }

  /** Switching off the last lane brings them all back, so there is always somewhere to step to. */
  toggleLane(lane: Lane): void {
    const lanes = LANES.filter((other) => this.lanes.value.includes(other) !== (other === lane));
    this.lanes.value = lanes.length > 0 ? lanes : LANES;
    void this.show(this.at.value);
  }

  showEarlierMessages(): Promise<void> {
    this.messages += MESSAGES_AT_A_TIME;
    return this.reload();
  }

  private async find(from: number, direction: Direction, lanes: Lane[]): Promise<number | null> {
    if (lanes.length < LANES.length) return this.history.step(from, direction, lanes);
    const next = from + direction;
    return next >= 1 && next <= this.last.value ? next : null;
  }

  /** One frame loads at a time, and then the latest wish, however fast the scrubber is dragged. */
  private show(at: number | null): Promise<void> {
    this.at.value = at;
    this.wish++;
    if (at === null) {
      this.frame.value = null;
      this.failure.value = null;
      this.states = new Map();
      return Promise.resolve();
    }
    return (this.loading ??= this.catchUp());
  }

  private async catchUp(): Promise<void> {
    for (let served = -1; served !== this.wish && this.at.value !== null;) {
      served = this.wish;
      try {
        this.present(await this.loadFrame(this.at.value), served === this.wish);
      } catch (error) {
        if (this.inPast.value) this.failure.value = messageOf(error);
      }
    }
    this.loading = null;
  }

  private present(frame: Frame, isWanted: boolean): void {
    if (!this.inPast.value) return;
    batch(() => {
      this.frame.value = frame;
      this.failure.value = null;
      // An address may name an event past the last.
      if (isWanted) this.at.value = frame.state.seq;
    });
    if (frame.state.seq > this.last.value) void this.refresh();
  }

  /** A run is set against the run before it, and any other event against the stop before it. */
  private async loadFrame(at: number): Promise<Frame> {
    const state = await this.loadState(at);
    const lanes = RUN_LANES.includes(state.event.lane) ? RUN_LANES : this.lanes.value;
    const since = (await this.find(state.seq, -1, lanes)) ?? Math.max(state.seq - 1, 1);
    return { state, before: await this.loadState(since) };
  }

  private async loadState(at: number): Promise<PastState> {
    const { states } = this;
    const state = states.get(at) ?? this.reuseCells(await this.history.state(at, this.messages));
    states.delete(state.seq);
    states.set(state.seq, state);
    const [oldest = 0] = states.keys();
    if (states.size > STATES_KEPT) states.delete(oldest);
    return state;
  }

  /** A cell or a run that is on the screen stays the same object, so that it is not drawn again. */
  private reuseCells(state: PastState): PastState {
    const shown = new Map(this.frame.value?.state.cells.map((cell) => [cell.id, cell]));
    const cells = state.cells.map((cell) => {
      const old = shown.get(cell.id);
      if (!old || JSON.stringify(old.last_run) !== JSON.stringify(cell.last_run)) return cell;
      const isSame = old.revision === cell.revision && old.position === cell.position;
      return isSame ? old : { ...cell, last_run: old.last_run };
    });
    return { ...state, cells };
  }
}
