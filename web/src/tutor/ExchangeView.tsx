import { useEffect, useState } from "preact/hooks";
import type { Evidence, Label } from "../api/types";
import { placeName } from "../output/DiagnosticCard";
import { OUTCOME_NAMES } from "../output/outcomes";
import { Spinner } from "../ui/Icon";
import { Markdown } from "../ui/Markdown";
import { Notice } from "../ui/Notice";
import { Prose } from "../ui/Prose";
import type { Exchange, Reply } from "./conversation";

const SLOW_SECONDS = 5;

const LABEL_NAMES: Record<Label, string> = {
  hint: "Hint",
  partial: "Partial solution",
  solution: "Full solution",
};

function EvidenceView({ evidence }: { evidence: Evidence }) {
  const { outcome, stale, diagnostics } = evidence;
  if (!outcome && evidence.check) return <Notice text={`From the last check: ${evidence.check}`} />;
  if (!outcome) return evidence.cell_id ? <Notice text="This cell has not been run yet." /> : null;
  const [first] = diagnostics;
  const place = first && placeName(first);
  return (
    <div class={`evidence tone-${outcome === "ok" ? "ok" : "error"}`}>
      <span class="muted">
        From the last run{stale && ", before your edits"}: {OUTCOME_NAMES[outcome].toLowerCase()}
        {place && ` at ${place}`}
      </span>
      {first && (
        <span>
          <Prose text={first.title} />
        </span>
      )}
    </div>
  );
}

function Waiting({ since }: { since: string }) {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.floor((now - Date.parse(since)) / 1000);
  return (
    <div class="waiting-reply">
      <p role="status">
        <Spinner /> Reading your code
      </p>
      {seconds >= SLOW_SECONDS && (
        <p>{seconds} s so far. The first words can take a minute on a slow machine.</p>
      )}
    </div>
  );
}

function ReplyView({ reply }: { reply: Reply }) {
  const { content, status, label, error, time } = reply;
  return (
    <div class="reply" aria-busy={status === "streaming"}>
      {content ? <Markdown text={content} /> : status === "streaming" && <Waiting since={time} />}
      {status === "cancelled" && <Notice text="You stopped this reply." />}
      {status === "failed" && <Notice tone="warning" text={error ?? "The reply broke off."} />}
      {content && (
        <p class="reply-facts">
          {label && <span class={`badge label-${label}`}>{LABEL_NAMES[label]}</span>}
          Written by a model. Run it to be sure.
        </p>
      )}
    </div>
  );
}

interface Props {
  exchange: Exchange;
  /** The name of the cell that the question was about. */
  about?: string;
  /** Offered when the question got no whole answer. */
  retry?: () => void;
}

export function ExchangeView({ exchange, about, retry }: Props) {
  const { question, evidence, notices, reply } = exchange;
  return (
    <article class="exchange">
      <div class="question">
        {about && <span class="question-about">{about}</span>}
        <p>
          <Prose text={question} />
        </p>
      </div>
      {evidence && <EvidenceView evidence={evidence} />}
      {notices.map((notice) => (
        <Notice key={notice} text={notice} />
      ))}
      {reply ? <ReplyView reply={reply} /> : <Notice text="No model answered this question." />}
      {retry && (!reply || reply.status === "failed") && (
        <button class="link" onClick={retry}>
          Ask again
        </button>
      )}
    </article>
  );
}
