import { batch, computed, signal } from "@preact/signals";
import { hasCode, messageOf } from "../api/http";
import { api } from "../api/routes";
import type { Message, Question, TutorAction } from "../api/tutorTypes";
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
/** How many messages are loaded at first, and then for each "Show earlier". */
const PAGE_MESSAGES = 40;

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
  readonly hasEarlier = signal(false);
  /** How many of the exchanges were loaded after the others, and put before them. */
  readonly earlierCount = signal(0);
  /** Brings the exchange at this index into view. */
  readonly exchangeReveal = new Cue<number>();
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
  /** How many of the last messages are shown. */
  private wanted = PAGE_MESSAGES;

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
    const { asked, wanted } = this;
    try {
      const messages = await api.tutor.messages(this.sessionId, wanted + 1);
      if (asked === this.asked && wanted === this.wanted) this.showListing(messages);
    } finally {
      clearTimeout(this.pollTimer);
      if (asked === this.asked && this.answering.value) {
        this.pollTimer = setTimeout(() => void this.refresh().catch(() => undefined), POLL_MS);
      }
    }
  }

  /** Loads more of the beginning, and turns to where the reader was. Not while a reply comes. */
  async showEarlier(): Promise<void> {
    const [first] = this.exchanges.value[0]?.ids ?? [];
    this.wanted += PAGE_MESSAGES;
    await this.refresh();
    if (first) await this.showMessage(first);
  }

  /** Loads back as far as the message, and turns to it. Resolves to whether it is there. */
  async showMessage(id: string): Promise<boolean> {
    const find = () => this.exchanges.value.findIndex(({ ids }) => ids?.includes(id));
    while (find() < 0 && this.hasEarlier.value && !this.stream) {
      this.wanted *= 2;
      await this.refresh();
    }
    if (find() >= 0) this.exchangeReveal.give(find());
    return find() >= 0;
  }

  /** Whether a solution has been shown, after which there is nothing to warn of. */
  async hasRevealed(): Promise<boolean> {
    const reveals = ({ action, reply }: Exchange) =>
      action === "solution" && reply?.label === "solution";
    if (this.exchanges.value.some(reveals)) return true;
    const all = this.hasEarlier.value ? await api.tutor.messages(this.sessionId) : [];
    return toExchanges(all).some(reveals);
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
    this.wanted += 2;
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

  /** One message more than is wanted was asked for, to learn whether there are earlier ones. */
  private showListing(messages: Message[]): void {
    const exchanges = toExchanges(messages.slice(-this.wanted));
    const [first = ""] = this.exchanges.value[0]?.ids ?? [];
    const putBefore = exchanges.findIndex(({ ids }) => ids?.includes(first));
    batch(() => {
      this.hasEarlier.value = messages.length > this.wanted;
      this.earlierCount.value += Math.max(putBefore, 0);
      this.show(exchanges);
    });
  }

  private show(exchanges: Exchange[]): void {
    const awaited = this.answering.value && !this.exchanges.value.at(-1)?.evidence;
    const last = exchanges.at(-1);
    this.exchanges.value = exchanges;
    if (awaited && last?.evidence) this.onEvidence(last);
  }
}
