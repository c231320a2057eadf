import { computed, signal } from "@preact/signals";
import { messageOf } from "../api/http";
import { api } from "../api/routes";
import type { ChatRequest } from "../api/tutorTypes";
import type { Mode } from "../api/types";
import { Cue } from "../base/cue";
import { forget, onStoredElsewhere, recall, remember, stored } from "../base/storage";
import { showToast } from "../ui/toasts";
import { advance, amend, begin, isAnswering, type Answered } from "./exchange";

const KEY = "chat.exchanges";
const MAX_KEPT_EXCHANGES = 50;
const MAX_SENT_EXCHANGES = 12;

/** A reply ends with the page that was reading it. */
function load(): Answered[] {
  const found = recall(KEY);
  return (Array.isArray(found) ? (found as Answered[]) : []).map((exchange) =>
    isAnswering([exchange]) ? amend(exchange, { status: "cancelled" }) : exchange,
  );
}

function toMessages(earlier: Answered[], question: string): ChatRequest["messages"] {
  const history = earlier
    .filter(({ reply }) => reply.content.trim())
    .slice(-MAX_SENT_EXCHANGES)
    .flatMap((exchange): ChatRequest["messages"] => [
      { role: "user", content: exchange.question },
      { role: "assistant", content: exchange.reply.content },
    ]);
  return [...history, { role: "user", content: question }];
}

/** The conversation outside sessions. The server keeps none of it, so the browser does. */
class Chat {
  readonly exchanges = signal(load());
  readonly answering = computed(() => isAnswering(this.exchanges.value));
  readonly mode = stored<Mode>("chat.mode", "socratic");
  readonly draft = stored<string>("chat.question", "");
  readonly composerFocus = new Cue();

  private stream: AbortController | null = null;

  constructor() {
    onStoredElsewhere(KEY, () => {
      if (!this.stream) this.exchanges.value = load();
    });
  }

  async ask(question: string, page: ChatRequest["page"], mode = this.mode.value): Promise<void> {
    if (this.stream) return;
    const earlier = this.exchanges.value.slice(1 - MAX_KEPT_EXCHANGES);
    let exchange = begin("ask", question, null);
    const show = (next: Answered) => this.keep([...earlier, (exchange = next)]);
    const request = { messages: toMessages(earlier, question), mode, page };
    const { signal } = (this.stream = new AbortController());
    show(exchange);
    try {
      for await (const event of api.tutor.chat(request, signal)) show(advance(exchange, event));
    } catch (error) {
      const status = signal.aborted ? "cancelled" : "failed";
      show(amend(exchange, { status, error: messageOf(error) }));
    } finally {
      this.stream = null;
    }
  }

  /** Takes the last exchange back, and gives its question. */
  withdraw(): string {
    const { question = "" } = this.exchanges.value.at(-1) ?? {};
    this.keep(this.exchanges.value.slice(0, -1));
    return question;
  }

  cancel(): void {
    this.stream?.abort();
  }

  clear(): void {
    const cleared = this.exchanges.value;
    const undo = () => this.stream ?? this.keep([...cleared, ...this.exchanges.value]);
    this.keep([]);
    this.composerFocus.give();
    showToast({ text: "Conversation cleared", action: { label: "Undo", run: undo } });
  }

  private keep(exchanges: Answered[]): void {
    this.exchanges.value = exchanges;
    if (exchanges.length > 0) remember(KEY, exchanges);
    else forget(KEY);
  }
}

export const chat = new Chat();
