import { useRef } from "preact/hooks";
import type { PastState } from "../api/timelineTypes";
import { EvidenceView } from "../tutor/EvidenceView";
import { amend, begin, toExchanges, type Exchange } from "../tutor/exchange";
import { ExchangeView } from "../tutor/ExchangeView";
import { Blank } from "../ui/Blank";
import { Button } from "../ui/Button";
import type { Player } from "./player";
import { useReveal } from "./reveal";

const NEWS = [".past-exchange:last-child"];

/** A question that has only just been asked is not one that went unanswered. */
function exchangesOf({ messages }: PastState): Exchange[] {
  const exchanges = toExchanges(messages);
  const last = exchanges.at(-1);
  if (!last || last.reply) return exchanges;
  const silence = amend(begin(last.action, last.question, last.cellId), { status: "done" });
  return exchanges.with(-1, silence);
}

function Exchanges({ player, state }: { player: Player; state: PastState }) {
  const box = useRef<HTMLDivElement>(null);
  const exchanges = exchangesOf(state);
  const latest = state.messages.at(-1)?.id;
  const isNew = latest !== player.frame.value?.before.messages.at(-1)?.id;
  useReveal(box, NEWS, latest);
  return (
    <div
      ref={box}
      class="transcript"
      role="region"
      aria-label="Conversation as it was"
      tabIndex={0}
    >
      <div>
        {state.has_earlier_messages && (
          <Button look="quiet" icon="arrowUp" onClick={() => player.showEarlierMessages()}>
            Earlier messages
          </Button>
        )}
        {exchanges.length === 0 && (
          <Blank icon="chat" title="No questions" text="The tutor had not been asked anything." />
        )}
        {exchanges.map((exchange, index) => {
          const place = state.cells.findIndex(({ id }) => id === exchange.cellId);
          const isLast = index === exchanges.length - 1;
          return (
            <div key={index} class={isNew && isLast ? "past-exchange changed" : "past-exchange"}>
              <ExchangeView
                exchange={exchange}
                previous={exchanges[index - 1]}
                about={place < 0 ? undefined : `Cell ${place + 1}`}
              >
                {exchange.evidence && (
                  <EvidenceView evidence={exchange.evidence} runnable={false} />
                )}
              </ExchangeView>
            </div>
          );
        })}
      </div>
    </div>
  );
}

/** The conversation up to the player's point. */
export function PastConversation({ player }: { player: Player }) {
  const state = player.frame.value?.state;
  return (
    state && (
      <>
        <div class="pane-bar past-mode">
          <h2>Tutor</h2>
          <span class="muted">{state.mode === "direct" ? "Direct" : "Socratic"} mode</span>
        </div>
        <Exchanges player={player} state={state} />
      </>
    )
  );
}
