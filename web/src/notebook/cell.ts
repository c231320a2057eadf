import { computed, signal, type Signal } from "@preact/signals";
import { ApiError, hasCode, messageOf } from "../api/http";
import type { LessonExample } from "../api/practiceTypes";
import { api } from "../api/routes";
import type { Cell, CellType, Check, Origin, Run } from "../api/types";
import { Cue } from "../base/cue";
import { LANGUAGES } from "../base/languages";
import { sessionKey } from "../base/storage";
import { marksOf } from "../editor/marks";
import type { Destination } from "../editor/places";
import type { LiveRun } from "../output/liveRun";
import { SavedText, type Snapshot, type Source } from "../saving/savedText";

/** How long after a save the text must rest before it is compiled. */
const CHECK_DELAY_MS = 300;

function snapshotOf(cell: Cell): Snapshot {
  return { text: cell.content, version: cell.revision };
}

function typedIn({ input }: LessonExample): string {
  return input?.replace(/\n$/, "") ?? "";
}

function sourceOf({ id, session_id }: Cell): Source {
  const revive = () => api.cells.restore(id);
  return {
    key: sessionKey(session_id, "cell", id),
    async load() {
      const found = (await api.cells.list(session_id)).find((cell) => cell.id === id);
      if (!found) throw new ApiError({ code: "not_found", message: "This cell was deleted." });
      return snapshotOf(found);
    },
    async store({ text, version }, leaving) {
      const change = () =>
        api.cells.change(id, { content: text, revision: Number(version) }, leaving);
      const saved = await change().catch((error: unknown) => {
        // Another window deleted the cell, but someone is still typing in it here.
        if (hasCode(error, "not_found")) return revive().then(change);
        throw error;
      });
      return saved.revision;
    },
  };
}

export class CellModel {
  readonly id: string;
  readonly sessionId: string;
  readonly origin: Origin;
  readonly type: Signal<CellType>;
  readonly content: SavedText;
  readonly result: Signal<Run | null>;
  readonly live = signal<LiveRun | null>(null);
  /** Why the latest attempt to run gave no result at all. */
  readonly failure = signal<string | null>(null);
  /** What the compiler said while the learner typed; null when a run is more recent. */
  readonly checked = signal<Check | null>(null);
  /** Whether a note shows its source. */
  readonly editing = signal(false);
  /** Whether it lies in or about the window; null until that is known. */
  readonly near = signal<boolean | null>(null);
  /** What a lesson says of the cell, if it began as an example. */
  readonly example = signal<LessonExample | null>(null);
  /** The lines that its runs are given before the learner has to type. */
  readonly typed = signal("");
  readonly editorFocus = new Cue<Destination>();
  readonly frameFocus = new Cue();
  readonly frameReveal = new Cue();
  readonly resultReveal = new Cue();
  /** False for an exercise's function or class, which is complete without one. */
  needsMain = true;
  /** False for a model's code until it has run, or the learner has agreed that it may. */
  mayRun: boolean;

  readonly stale = computed(() => !!this.result.value && !this.isAt(this.result.value.revision));

  readonly isAsInLesson = computed(() => {
    const example = this.example.value;
    return example?.code === this.content.text.value && typedIn(example) === this.typed.value;
  });

  /** What to mark in the editor; null if the present text has been neither run nor compiled. */
  readonly marks = computed(() => {
    const checked = this.checked.value;
    const run = this.result.value;
    if (checked && this.isAt(checked.revision))
      return marksOf(checked.diagnostics, { quietly: true });
    return run && !this.stale.value ? marksOf(run.diagnostics) : null;
  });

  /** Computed, so that a keystroke redraws nothing that asks only this. */
  private readonly blank = computed(() => this.content.text.value.trim() === "");
  private checkTimer: number | undefined;
  private checking = false;

  constructor(cell: Cell) {
    this.id = cell.id;
    this.sessionId = cell.session_id;
    this.origin = cell.origin;
    this.mayRun = !cell.needs_confirmation;
    this.type = signal({ kind: cell.kind, language: cell.language });
    this.result = signal(cell.last_run);
    this.content = new SavedText(sourceOf(cell), snapshotOf(cell));
    let version = this.content.saved.value.version;
    this.content.saved.subscribe((saved) => {
      if (saved.version !== version) this.planCheck();
      version = saved.version;
    });
  }

  get isCode(): boolean {
    return this.type.value.kind === "code";
  }

  get isCompiled(): boolean {
    return this.isCode && LANGUAGES[this.type.value.language].compiled;
  }

  get isBlank(): boolean {
    return this.blank.value;
  }

  get isUntouched(): boolean {
    return this.isBlank || this.content.text.value === starterOf(this.type.value);
  }

  /** What a run is given before the learner has to type. */
  get stdin(): string {
    const whole = this.isAsInLesson.value ? this.example.value?.input : null;
    return whole ?? (this.typed.value && `${this.typed.value}\n`);
  }

  /** Whether the text on the screen is that of this revision. */
  isAt(revision: number | null | undefined): boolean {
    return !this.content.dirty.value && this.content.saved.value.version === revision;
  }

  setExample(example: LessonExample): void {
    if (this.example.peek()) return;
    this.typed.value = typedIn(example);
    this.example.value = example;
  }

  editFromStart(): void {
    this.edit({ line: LANGUAGES[this.type.value.language].firstLine });
  }

  edit(place: Destination = {}): void {
    this.near.value = this.editing.value = true;
    this.editorFocus.give(place);
  }

  /** Leaves the editor for the cell around it, where single keys are commands. */
  select(): void {
    this.editing.value = false;
    this.frameFocus.give();
  }

  async setType(type: CellType): Promise<void> {
    const untouched = this.isUntouched;
    if (untouched) this.content.edit(starterOf(type));
    await this.content.flush();
    await this.content.sync(async () => snapshotOf(await api.cells.change(this.id, type)));
    this.type.value = type;
    this.checked.value = null;
    if (untouched) this.editFromStart();
    else this.edit();
  }

  /** Takes in changes that were made elsewhere. A second run of a revision shows only if `rerun`. */
  async update(cell: Cell, rerun = false): Promise<void> {
    this.mayRun ||= !cell.needs_confirmation;
    const known = Number(this.content.saved.value.version);
    if (cell.revision < known) return;
    const { kind, language } = this.type.value;
    if (cell.kind !== kind || cell.language !== language) {
      this.type.value = { kind: cell.kind, language: cell.language };
    }
    if (cell.last_run && (rerun || cell.last_run.revision > (this.result.value?.revision ?? -1))) {
      this.result.value = cell.last_run;
    }
    if (cell.revision > known) await this.content.sync();
  }

  /** Carries out a run, after `prepare`. Resolves to whether the program succeeded. */
  async execute(live: LiveRun, prepare: () => Promise<void>): Promise<boolean> {
    this.failure.value = null;
    try {
      await prepare();
      await this.content.flush();
      // An example may read to the end of its input. One that was changed may ask for more.
      const isWhole = this.isAsInLesson.value && !!this.example.value?.input;
      const run = await live.start(this.mayRun, this.stdin, isWhole);
      if (!run) return false;
      this.result.value = run;
      if (!this.stale.value) this.checked.value = null;
      return run.outcome === "ok";
    } catch (error) {
      this.failure.value = messageOf(error);
      return false;
    } finally {
      if (this.live.value === live) this.live.value = null;
    }
  }

  /** The cure for a problem may lie outside the cell, in a header or an option. */
  recheck(): void {
    if (this.checked.peek()?.diagnostics.length) this.planCheck();
  }

  private planCheck(): void {
    clearTimeout(this.checkTimer);
    this.checkTimer = setTimeout(() => void this.check(), CHECK_DELAY_MS);
  }

  private async check(): Promise<void> {
    const hasRun = () => this.result.value !== null && !this.stale.value;
    if (this.isBlank) this.checked.value = null;
    if (!this.isCompiled || this.isBlank || this.content.dirty.value || hasRun()) return;
    if (this.checking || this.live.value) {
      this.planCheck();
      return;
    }
    this.checking = true;
    // A check is a courtesy. If it fails, the run will say why.
    const reply = await api.cells.check(this.id).catch(() => null);
    this.checking = false;
    const { text, version } = this.content.saved.value;
    if (reply?.revision === version && text === this.content.text.value && !hasRun()) {
      const diagnostics = reply.diagnostics.filter(
        ({ id }) => this.needsMain || id !== "linker.no-main",
      );
      this.checked.value = { ...reply, diagnostics };
    }
  }
}

export function starterOf({ kind, language }: CellType): string {
  return kind === "code" ? LANGUAGES[language].starter : "";
}
