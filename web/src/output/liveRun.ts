import { signal } from "@preact/signals";
import { hasCode } from "../api/http";
import { api } from "../api/routes";
import type { Run, RunStatus } from "../api/types";
import { Queue } from "../base/queue";
import { attempt } from "../ui/toasts";
import { Terminal } from "./terminal";

/** A run that ends sooner goes from the old result to the new one without a flicker between. */
const REVEAL_DELAY_MS = 150;

/** One run of a cell, from being asked for until it has a result. */
export class LiveRun {
  readonly status = signal<RunStatus>("queued");
  readonly revealed = signal(false);
  readonly stopping = signal(false);
  readonly inputEnded = signal(false);
  readonly terminal = new Terminal();
  /** Counts the redraws that output has asked for, at most one for each frame of the screen. */
  readonly frame = signal(0);

  private readonly connection = new AbortController();
  private readonly inputs = new Queue();
  private started = false;
  private accepted = false;
  private redrawPlanned = false;

  constructor(
    private readonly cellId: string,
    /** Called when the run is stopped before it has started. */
    private readonly onWithdrawn: () => void,
  ) {}

  /**
   * The program reads `stdin` and then, unless that `isAll`, what the learner types. Resolves to
   * null if the run was withdrawn or abandoned.
   */
  async start(confirm: boolean, stdin: string, isAll: boolean): Promise<Run | null> {
    const { signal } = this.connection;
    this.started = true;
    setTimeout(() => (this.revealed.value = true), REVEAL_DELAY_MS);
    try {
      const events = api.cells.run(this.cellId, { confirm, stdin }, signal);
      for await (const { status, output, run } of events) {
        if (run) return run;
        if (!this.accepted && this.stopping.value) attempt(() => api.cells.stop(this.cellId));
        this.accepted = true;
        if (status) this.status.value = status;
        if (status === "waiting" && isAll) this.send({ eof: true });
        else if (status === "waiting") this.revealed.value = true;
        if (output) this.show(output);
      }
    } catch (error) {
      if (!signal.aborted) throw error;
    }
    return null;
  }

  /** A stop that overtook its run would be lost, so it waits for the server's first word. */
  stop(): void {
    if (this.stopping.value) return;
    this.stopping.value = true;
    if (this.accepted) attempt(() => api.cells.stop(this.cellId));
    else if (!this.started) this.abandon();
  }

  /** Closes the stream, which stops the program, and waits for no result. */
  abandon(): void {
    this.stopping.value = true;
    this.connection.abort();
    if (!this.started) this.onWithdrawn();
  }

  send(input: { text?: string; eof?: boolean }): void {
    if (input.eof) this.inputEnded.value = true;
    attempt(() =>
      this.inputs
        .add(() => api.cells.input(this.cellId, input))
        .catch((error: unknown) => {
          // A program may end at any moment, and then has no use for input.
          if (!hasCode(error, "conflict")) throw error;
        }),
    );
  }

  private show(output: string): void {
    this.terminal.write(output);
    if (this.redrawPlanned) return;
    this.redrawPlanned = true;
    requestAnimationFrame(() => {
      this.redrawPlanned = false;
      this.frame.value++;
    });
  }
}
