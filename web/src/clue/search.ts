import { signal } from "@preact/signals";
import { messageOf } from "../api/http";
import type { Depth } from "../api/practiceTypes";
import { Cue } from "../base/cue";
import { unsaved } from "../saving/unsaved";

/** The search for what is wrong with some code. There is one at a time. */
export class ClueSearch {
  /** What the learner is waiting for. */
  readonly searching = signal<Depth | null>(null);
  /** Why the latest search that they asked for did not finish. */
  readonly failure = signal<string | null>(null);
  /** Given when a search has ended, with whether the learner had asked for it. */
  readonly reveal = new Cue<{ asked: boolean }>();

  private request: AbortController | null = null;

  /** `find` keeps what it finds, and resolves to whether there is a fault. */
  constructor(private readonly find: (depth: Depth, signal: AbortSignal) => Promise<boolean>) {}

  async ask(depth: Depth): Promise<void> {
    const signal = this.begin();
    this.searching.value = depth;
    try {
      await this.run(depth, signal);
      if (!signal.aborted) this.reveal.give({ asked: true });
    } catch (error) {
      if (!signal.aborted) this.failure.value = messageOf(error);
    } finally {
      if (!signal.aborted) this.searching.value = null;
    }
  }

  /** Looks for an input that a pass has missed. Nobody asked, so nobody is told if it fails. */
  async probe(): Promise<void> {
    const signal = this.begin();
    const found = await this.run("input", signal).catch(() => false);
    if (found && !signal.aborted) this.reveal.give({ asked: false });
  }

  stop(): void {
    this.request?.abort();
    this.searching.value = null;
    this.failure.value = null;
  }

  private begin(): AbortSignal {
    this.stop();
    this.request = new AbortController();
    return this.request.signal;
  }

  private async run(depth: Depth, signal: AbortSignal): Promise<boolean> {
    await unsaved.flush();
    return this.find(depth, signal);
  }
}
