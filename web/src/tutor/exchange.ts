import type { Evidence, Message, ReplyEvent, TutorAction } from "../api/tutorTypes";

export interface Reply extends Pick<
  Message,
  | "by"
  | "content"
  | "status"
  | "label"
  | "error"
  | "time"
  | "notices"
  | "snippets"
  | "withheld"
  | "docs"
> {
  /** The model is reasoning, and has yet to say anything. */
  thinking?: boolean;
  /** The model had to be loaded for this reply. */
  loading?: boolean;
}

/** A question and what came of it. */
export interface Exchange {
  /** Of its messages, once the server has listed them. */
  ids?: string[];
  action: TutorAction;
  question: string;
  cellId: string | null;
  evidence?: Evidence;
  reply?: Reply;
}

export type Answered = Exchange & { reply: Reply };

export function toExchanges(messages: Message[]): Exchange[] {
  const exchanges: Exchange[] = [];
  for (const message of messages) {
    const { id, role, action, content, cell_id, evidence } = message;
    const last = exchanges.at(-1);
    if (role === "learner") {
      exchanges.push({ ids: [id], action, question: content, cellId: cell_id });
    } else if (last) {
      last.ids?.push(id);
      last.reply = message;
      last.evidence = evidence ?? undefined;
    }
  }
  return exchanges;
}

export function begin(action: TutorAction, question: string, cellId: string | null): Answered {
  const reply: Reply = {
    by: "model",
    content: "",
    status: "streaming",
    label: null,
    error: null,
    time: new Date().toISOString(),
    notices: [],
    snippets: [],
    withheld: [],
    docs: null,
  };
  return { action, question, cellId, reply };
}

export function amend(exchange: Answered, change: Partial<Reply>): Answered {
  return { ...exchange, reply: { ...exchange.reply, ...change } };
}

export function advance(exchange: Answered, event: ReplyEvent): Answered {
  const { reply } = exchange;
  if (event.done) {
    return amend(exchange, {
      status: "done",
      label: event.label ?? null,
      docs: event.docs ?? null,
    });
  }
  return amend(
    { ...exchange, evidence: event.evidence ?? exchange.evidence },
    {
      by: event.evidence?.by ?? reply.by,
      content: reply.content + (event.delta ?? ""),
      thinking: event.thinking ?? (reply.thinking && !event.delta),
      loading: event.loading ?? reply.loading,
      notices: reply.notices.concat(event.notice ?? []),
      snippets: reply.snippets.concat(event.snippet ?? []),
      withheld: reply.withheld.concat(event.withheld ?? []),
    },
  );
}

export function isAnswering(exchanges: Exchange[]): boolean {
  return exchanges.at(-1)?.reply?.status === "streaming";
}
