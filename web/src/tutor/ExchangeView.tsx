import type { ComponentChildren } from "preact";
import type { Docs } from "../references/types";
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

/** One reply after another cites the same pages, which are listed under the first. */
function freshDocs({ reply }: Exchange, previous?: Exchange): Docs | null {
  if (!reply?.docs) return null;
  const cited = new Set(previous?.reply?.docs?.references.map(({ url }) => url));
  return { ...reply.docs, references: reply.docs.references.filter(({ url }) => !cited.has(url)) };
}

interface Props {
  exchange: Exchange;
  previous?: Exchange;
  /** The name of what the question was about. */
  about?: string;
  /** Hone is still gathering the evidence. */
  searching?: boolean;
  inserter?: Inserter;
  /** Offered when the question got no whole answer. */
  retry?: () => void;
  /** The evidence. */
  children?: ComponentChildren;
}

export function ExchangeView({
  exchange,
  previous,
  about,
  searching = false,
  inserter,
  retry,
  children,
}: Props) {
  const { action, question, cellId, reply } = exchange;
  return (
    <article class="exchange" tabIndex={-1}>
      <div class="question">
        {about && cellId !== previous?.cellId && (
          <span class="question-about">About {about.toLowerCase()}</span>
        )}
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
          reply={{ ...reply, docs: freshDocs(exchange, previous) }}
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
