import { signal } from "@preact/signals";
import { messageOf } from "../api/http";
import type { Depth } from "../api/practiceTypes";
import { api } from "../api/routes";
import { Cue } from "../base/cue";
import { unsaved } from "../saving/unsaved";

/** The search for what is wrong with a session's answer. There is one at a time. */
export class ClueSearch {
  /** What the learner is waiting for. */
  readonly searching = signal<Depth | null>(null);
  /** Why the latest search that they asked for did not finish. */
  readonly failure = signal<string | null>(null);
  /** Given when a search has ended, with whether the learner had asked for it. */
  readonly reveal = new Cue<{ asked: boolean }>();

  private request: AbortController | null = null;

  /** `reload` fetches the exercise's state, which holds what was found. */
  constructor(
    private readonly sessionId: string,
    private readonly reload: () => Promise<void>,
  ) {}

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

  /** Resolves to whether there is a fault. */
  private async run(depth: Depth, signal: AbortSignal): Promise<boolean> {
    await unsaved.flush();
    let found = false;
    for await (const { diagnosis } of api.practice.diagnose(this.sessionId, depth, signal)) {
      found = diagnosis.found_fault;
    }
    await this.reload();
    return found;
  }
}
