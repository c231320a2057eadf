import { computed, signal } from "@preact/signals";
import { hasCode, messageOf } from "../api/http";
import { api } from "../api/routes";
import type { Question, TutorAction } from "../api/tutorTypes";
import type { Mode } from "../api/types";
import { Cue } from "../base/cue";
import { sessionKey, stored } from "../base/storage";
import { unsaved } from "../saving/unsaved";
import {
  advance,
  amend,
  begin,
  isAnswering,
  toExchanges,
  type Answered,
  type Exchange,
} from "./exchange";

const POLL_MS = 500;

/** Stands for a question that the server words, until its copy has been read. */
const WORDINGS: Partial<Record<TutorAction, string>> = {
  hint: "Give me a hint.",
  explain: "Explain this error.",
  approach: "Suggest an approach, without code.",
  review: "Review my code.",
  evaluate: "Evaluate my code.",
  meets: "Does my code meet this?",
  solution: "Show me the solution.",
};

/** A session's conversation, which the server keeps. */
export class Conversation {
  readonly exchanges = signal<Exchange[]>([]);
  readonly answering = computed(() => isAnswering(this.exchanges.value));
  /** Whether a solution has been shown, after which there is nothing to warn of. */
  readonly revealed = computed(() =>
    this.exchanges.value.some(
      ({ action, reply }) => action === "solution" && reply?.label === "solution",
    ),
  );
  /** The question being typed. */
  readonly draft;
  /** The answer being typed to "what does your code give here?". */
  readonly prediction = signal("");
  readonly composerFocus = new Cue();

  private stream: AbortController | null = null;
  /** Settles when the server has the question, since a cancel before that would be lost. */
  private accepted: Promise<void> = Promise.resolve();
  private pollTimer: number | undefined;
  /** Counts questions, so that a listing that was overtaken by one is ignored. */
  private asked = 0;

  /** `onEvidence` is told when an exchange gains its evidence, which the server has recorded. */
  constructor(
    private readonly sessionId: string,
    private readonly onEvidence: (exchange: Exchange) => void,
  ) {
    this.draft = stored<string>(sessionKey(sessionId, "question"), "");
  }

  /** Loads the conversation, and goes on doing so while a reply grows without our stream. */
  async refresh(): Promise<void> {
    if (this.stream) return;
    clearTimeout(this.pollTimer);
    const { asked } = this;
    try {
      const messages = await api.tutor.messages(this.sessionId);
      if (asked === this.asked) this.show(toExchanges(messages));
    } finally {
      clearTimeout(this.pollTimer);
      if (asked === this.asked && this.answering.value) {
        this.pollTimer = setTimeout(() => void this.refresh().catch(() => undefined), POLL_MS);
      }
    }
  }

  /** Rejects only if the server did not take the question. */
  async ask(question: Question, mode: Mode): Promise<void> {
    if (this.answering.value) throw new Error("The tutor is still answering. Stop it, or wait.");
    const { action, cell_id = null } = question;
    const earlier = this.exchanges.value;
    let exchange = begin(action, question.question ?? WORDINGS[action] ?? "", cell_id);
    const show = (next: Answered) => this.show([...earlier, (exchange = next)]);

    let taken = false as boolean;
    let settle: (() => void) | undefined;
    const onOpen = () => {
      taken = true;
      settle?.();
    };
    this.accepted = new Promise((resolve) => (settle = resolve));
    this.asked++;
    const { signal } = (this.stream = new AbortController());
    show(exchange);
    try {
      await unsaved.flush();
      const events = api.tutor.ask(this.sessionId, { ...question, mode }, signal, onOpen);
      for await (const event of events) show(advance(exchange, event));
    } catch (error) {
      if (signal.aborted) return;
      if (!taken) {
        this.exchanges.value = earlier;
        throw error;
      }
      const status = hasCode(error, "cancelled") ? "cancelled" : "failed";
      show(amend(exchange, { status, error: messageOf(error) }));
    } finally {
      settle?.();
      this.stream = null;
    }
    // The server's copy has the last word on how the reply ended.
    await this.refresh().catch(() => undefined);
  }

  /** Stops the reply, if there is one. Resolves when another question can be asked. */
  async cancel(): Promise<void> {
    await this.accepted;
    if (!this.answering.value) return;
    await api.tutor.cancel(this.sessionId);
    let unsubscribe: (() => void) | undefined;
    await new Promise<void>((resolve) => {
      unsubscribe = this.answering.subscribe((answering) => answering || resolve());
    });
    unsubscribe?.();
  }

  /** Stops listening. The reply goes on, and `refresh` picks it up again. */
  leave(): void {
    this.asked++;
    clearTimeout(this.pollTimer);
    const { stream } = this;
    void this.accepted.then(() => stream?.abort());
  }

  private show(exchanges: Exchange[]): void {
    const awaited = this.answering.value && !this.exchanges.value.at(-1)?.evidence;
    const last = exchanges.at(-1);
    this.exchanges.value = exchanges;
    if (awaited && last?.evidence) this.onEvidence(last);
  }
}
