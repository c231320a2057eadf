import { useEffect, useState } from "preact/hooks";
import type { Label, Withheld } from "../api/tutorTypes";
import { ReferenceList } from "../references/ReferenceList";
import { Icon, Spinner } from "../ui/Icon";
import { Notice } from "../ui/Notice";
import type { Reply } from "./exchange";
import { ReplyText, type Inserter } from "./ReplyText";

const SLOW_SECONDS = 5;

const LABEL_NAMES: Record<Label, string> = {
  hint: "Hint",
  partial: "Partial solution",
  solution: "Full solution",
};

const WITHHELD_NAMES: Record<Withheld["reason"], string> = {
  solution: "Code withheld",
  partial: "Code withheld",
  undecided: "Code withheld",
  claim: "Claim corrected",
  link: "Link removed",
};

/** `patience` is said once the wait has grown long. */
function Waiting({ since, text, patience }: { since: string; text: string; patience?: string }) {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.floor((now - Date.parse(since)) / 1000);
  return (
    <div class="waiting-reply">
      <p role="status">
        <Spinner /> {text}
      </p>
      {patience && seconds >= SLOW_SECONDS && (
        <p aria-hidden="true">
          {seconds} s so far. {patience}
        </p>
      )}
    </div>
  );
}

function progressOf({ by, content, thinking, loading }: Reply, searching: boolean) {
  if (searching || by === "hone") {
    return { text: "Looking at your code", patience: "Hone is running it to find the fault." };
  }
  if (thinking) return { text: "The model is thinking", patience: "Its reasoning is not shown." };
  if (content) return { text: "Writing" };
  if (loading) {
    return {
      text: "The model is starting",
      patience: "It has to load first. Your next question will be quicker.",
    };
  }
  return {
    text: "The model is reading",
    patience: "The first words can take a minute on a slow machine.",
  };
}

function Facts({ reply: { by, label, withheld } }: { reply: Reply }) {
  const interventions = new Map(
    withheld.map(({ reason, message }) => [WITHHELD_NAMES[reason], message]),
  );
  return (
    <p class="reply-facts">
      {label && (by === "model" || label !== "hint") && (
        <span class={`badge label-${label}`}>{LABEL_NAMES[label]}</span>
      )}
      {[...interventions].map(([name, message]) => (
        <span key={name} class="badge withheld" title={message}>
          <Icon name="shield" />
          {name}
        </span>
      ))}
      {by === "model" ? "Written by a model, so check it." : "From Hone, without a model."}
    </p>
  );
}

interface Props {
  reply: Reply;
  /** What of its content is not on the screen already. */
  text: string;
  /** Hone is still gathering the evidence. */
  searching: boolean;
  inserter?: Inserter;
}

export function ReplyView({ reply, text, searching, inserter }: Props) {
  const { status, error, time, notices, docs } = reply;
  return (
    <div class="reply" aria-busy={status === "streaming"}>
      {notices.map((notice) => (
        <Notice key={notice} text={notice} />
      ))}
      {text && <ReplyText text={text} reply={reply} inserter={inserter} />}
      {status === "streaming" && <Waiting since={time} {...progressOf(reply, searching)} />}
      {status === "cancelled" && <Notice text="You stopped this reply." />}
      {status === "failed" && <Notice tone="warning" text={error ?? "The reply broke off."} />}
      {text && <Facts reply={reply} />}
      {docs && <ReferenceList docs={docs} />}
    </div>
  );
}
