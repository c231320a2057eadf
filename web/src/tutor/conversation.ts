import { computed, signal } from "@preact/signals";
import { messageOf } from "../api/http";
import { api } from "../api/routes";
import type { AskEvent, Evidence, Message, Mode } from "../api/types";
import { Cue } from "../base/cue";
import { sessionKey, stored } from "../base/storage";
import { unsaved } from "../saving/unsaved";

const POLL_MS = 500;

export type Reply = Pick<Message, "content" | "status" | "label" | "error" | "time">;

export interface Exchange {
  /** The question's id, once the server's copy has been read. */
  id?: string;
  question: string;
  cellId: string | null;
  evidence?: Evidence;
  notices: string[];
  reply?: Reply;
}

function toExchanges(messages: Message[]): Exchange[] {
  const exchanges: Exchange[] = [];
  for (const message of messages) {
    const { id, role, content, cell_id, evidence, notices } = message;
    const last = exchanges.at(-1);
    if (role === "learner") {
      exchanges.push({ id, question: content, cellId: cell_id, notices: [] });
    } else if (last) {
      last.reply = message;
      last.evidence = evidence ?? undefined;
      last.notices = notices;
    }
  }
  return exchanges;
}

type Asked = Exchange & { reply: Reply };

function advance(exchange: Asked, { evidence, notice, delta = "" }: AskEvent): Asked {
  return {
    ...exchange,
    evidence: evidence ?? exchange.evidence,
    notices: notice ? [...exchange.notices, notice] : exchange.notices,
    reply: { ...exchange.reply, content: exchange.reply.content + delta },
  };
}

export class Conversation {
  readonly exchanges = signal<Exchange[]>([]);
  readonly answering = computed(() => this.exchanges.value.at(-1)?.reply?.status === "streaming");
  /** The question being typed. */
  readonly draft;
  readonly composerFocus = new Cue();

  private stream: AbortController | null = null;
  /** Settles when the server has the question, since a cancel before that would be lost. */
  private accepted: Promise<void> = Promise.resolve();
  private pollTimer: number | undefined;
  /** Counts questions, so that a listing that was overtaken by one is ignored. */
  private asked = 0;

  constructor(private readonly sessionId: string) {
    this.draft = stored<string>(sessionKey(sessionId, "question"), "");
  }

  /** Loads the conversation, and goes on doing so while a reply grows without our stream. */
  async refresh(): Promise<void> {
    if (this.stream) return;
    clearTimeout(this.pollTimer);
    const { asked } = this;
    try {
      const messages = await api.tutor.messages(this.sessionId);
      if (asked !== this.asked) return;
      this.exchanges.value = toExchanges(messages);
    } finally {
      clearTimeout(this.pollTimer);
      if (asked === this.asked && this.answering.value) {
        this.pollTimer = setTimeout(() => void this.refresh().catch(() => undefined), POLL_MS);
      }
    }
  }

  /** Rejects only if the server did not take the question, which then returns to the draft. */
  async ask(question: string, mode: Mode, cellId?: string): Promise<void> {
    if (this.answering.value) throw new Error("The tutor is still answering. Stop it, or wait.");
    const earlier = this.exchanges.value;
    const time = new Date().toISOString();
    const reply: Reply = { content: "", status: "streaming", label: null, error: null, time };
    let exchange: Asked = { question, cellId: cellId ?? null, notices: [], reply };
    const show = (next: Asked) => (this.exchanges.value = [...earlier, (exchange = next)]);

    let accept: (() => void) | undefined;
    this.accepted = new Promise((resolve) => (accept = resolve));
    this.asked++;
    const { signal } = (this.stream = new AbortController());
    show(exchange);
    try {
      await unsaved.flush();
      const request = { question, mode, cell_id: cellId };
      for await (const event of api.tutor.ask(this.sessionId, request, signal)) {
        accept?.();
        show(advance(exchange, event));
      }
    } catch (error) {
      if (signal.aborted) return;
      if (!exchange.evidence) {
        this.exchanges.value = earlier;
        this.draft.value ||= question;
        throw error;
      }
      show({
        ...exchange,
        reply: { ...exchange.reply, status: "failed", error: messageOf(error) },
      });
    } finally {
      accept?.();
      this.stream = null;
    }
    // The server's copy has the last word on how the reply ended.
    await this.refresh().catch(() => undefined);
  }

  async cancel(): Promise<void> {
    await this.accepted;
    await api.tutor.cancel(this.sessionId);
  }

  /** Stops listening. The reply goes on, and `refresh` picks it up again. */
  leave(): void {
    this.asked++;
    clearTimeout(this.pollTimer);
    const { stream } = this;
    void this.accepted.then(() => stream?.abort());
  }
}
