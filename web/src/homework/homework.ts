import { computed, effect, signal, untracked } from "@preact/signals";
import { messageOf } from "../api/http";
import type { HomeworkState, Refinement, Script } from "../api/homeworkTypes";
import { api } from "../api/routes";
import { Checklist, type Listing } from "../checklist/checklist";
import { Checks } from "../checks/checks";
import type { Files } from "../files/files";
import { Reader } from "../handout/reader";
import type { CellModel } from "../notebook/cell";
import type { Notebook } from "../notebook/notebook";
import { health } from "../shell/health";
import type { Workspace } from "../workspace/workspace";

const REFINEMENT_POLL_MS = 1000;

/** A file that did not join the session. */
export interface Skipped {
  name: string;
  reason: string;
}

export interface HomeworkProps {
  workspace: Workspace;
  homework: Homework;
}

/** A session's handout, deadline and checks. They are loaded with its checklist. */
export class Homework {
  readonly state = signal<HomeworkState | null>(null);
  readonly handout = computed(() => this.state.value?.handout ?? null);
  readonly checklist: Checklist;
  readonly checks: Checks;
  readonly reader: Reader;
  /** Whether any tick could be a proved one. */
  readonly isInUse = computed(
    () => this.handout.value !== null || this.checks.inState("confirmed").length > 0,
  );
  /** Of the latest import. */
  readonly skipped = signal<Skipped[]>([]);

  /** Why the model's pass did not even start. */
  private readonly refusal = signal<string | null>(null);
  private readonly awaitsModel = signal(false);

  readonly refinement = computed((): Refinement | null => {
    const message = this.refusal.value;
    if (message) return { state: "failed", done: 0, total: 0, message };
    return this.state.value?.refinement ?? null;
  });
  readonly isRefining = computed(() => this.refinement.value?.state === "running");

  constructor(
    readonly sessionId: string,
    readonly notebook: Notebook,
    readonly files: Files,
  ) {
    this.checklist = new Checklist(sessionId, () => this.list());
    this.checks = new Checks(this);
    this.reader = new Reader(sessionId, this.handout);
  }

  /** Follows the code and the model's pass while the session is shown, until the result is called. */
  watch(): () => void {
    const stops = [
      this.checks.watch(),
      this.reader.watch(),
      effect(() => (this.isRefining.value ? untracked(() => this.poll()) : undefined)),
      effect(() => {
        const model = health.value?.model;
        if (!this.awaitsModel.value || !model || model.loading) return;
        this.awaitsModel.value = false;
        // A model on another machine gets the handout only when the learner asks.
        if (model.reachable && model.local) untracked(() => void this.refine());
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }

  /** Shows a handout that has just been imported, and has the model go over it if there is one. */
  welcome(): void {
    this.refusal.value = null;
    this.awaitsModel.value = true;
    this.reader.welcome();
  }

  async refine(): Promise<void> {
    try {
      await this.checklist.send(() => api.homework.refine(this.sessionId));
      this.refusal.value = null;
    } catch (error) {
      this.refusal.value = messageOf(error);
    }
  }

  stopRefining(): Promise<void> {
    return this.checklist.send(() => api.homework.stopRefining(this.sessionId));
  }

  setDeadline(time: string | null): Promise<void> {
    return this.checklist.send(() => api.homework.setDeadline(this.sessionId, time));
  }

  cellOf({ cell_id }: Script): CellModel | undefined {
    return this.notebook.cells.value.find(({ id }) => id === cell_id);
  }

  nameOf(script: Script): string {
    const cell = this.cellOf(script);
    return cell ? `Cell ${this.notebook.indexOf(cell) + 1}` : (script.file ?? "All of your code");
  }

  private async list(): Promise<Listing> {
    const versions = this.checks.versions.peek();
    const state = await api.homework.get(this.sessionId);
    const show = () => {
      this.state.value = state;
      this.checks.listedVersions.value = versions;
    };
    return { items: state.checklist, show };
  }

  private poll(): () => void {
    let timer: number | undefined;
    let wanted = true;
    // If a listing fails, Hone is away, which the status line says.
    const ask = () =>
      void this.checklist
        .refresh()
        .catch(() => undefined)
        .then(plan);
    const plan = () => {
      if (wanted) timer = setTimeout(ask, REFINEMENT_POLL_MS);
    };
    plan();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }
}
