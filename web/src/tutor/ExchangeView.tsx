import type { ComponentChildren } from "preact";
import { Notice } from "../ui/Notice";
import { Prose } from "../ui/Prose";
import type { Exchange } from "./exchange";
import type { Inserter } from "./ReplyText";
import { ReplyView } from "./ReplyView";

/** A reply of Hone's own repeats the rung and the verdict on a prediction, which are shown once. */
function unshownText({ reply, evidence }: Exchange): string {
  const content = reply?.content ?? "";
  if (reply?.by !== "hone") return content.trim();
  const shown = [evidence?.prediction?.text, evidence?.rung?.text];
  return shown.reduce<string>((rest, text) => rest.replace(text?.trim() ?? "", ""), content).trim();
}

interface Props {
  exchange: Exchange;
  /** The name of what the question was about. */
  about?: string;
  /** Hone is still gathering the evidence. */
  searching?: boolean;
  inserter: Inserter;
  /** Offered when the question got no whole answer. */
  retry?: () => void;
  /** The evidence. */
  children?: ComponentChildren;
}

export function ExchangeView({
  exchange,
  about,
  searching = false,
  inserter,
  retry,
  children,
}: Props) {
  const { action, question, reply } = exchange;
  return (
    <article class="exchange">
      <div class="question">
        {about && <span class="question-about">{about}</span>}
        {action === "predict" ? (
          <p class="mono">{question}</p>
        ) : (
          <p>
            <Prose text={question} />
          </p>
        )}
      </div>
      {children}
      {reply ? (
        <ReplyView
          reply={reply}
          text={unshownText(exchange)}
          searching={searching}
          inserter={inserter}
        />
      ) : (
        <Notice text="No model answered this question." />
      )}
      {retry && (!reply || reply.status === "failed") && (
        <button class="link" onClick={retry}>
          Ask again
        </button>
      )}
    </article>
  );
}
