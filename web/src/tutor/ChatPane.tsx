import { api } from "../api/routes";
import type { ChatRequest, Withheld } from "../api/tutorTypes";
import type { Mode } from "../api/types";
import { health } from "../shell/health";
import { go, sessionAddress } from "../shell/route";
import { Blank } from "../ui/Blank";
import { Button } from "../ui/Button";
import { askToAgree } from "../ui/dialogs";
import { Icon } from "../ui/Icon";
import { chat } from "./chat";
import { Composer } from "./Composer";
import { ExchangeView } from "./ExchangeView";
import { ModelSetup } from "./ModelSetup";
import { MODES, ModeSwitch } from "./ModeSwitch";
import { LimitedModel, NoModel } from "./NoModel";
import type { Inserter } from "./ReplyText";
import { Transcript } from "./Transcript";

const OPENERS = ["What should I work on next?", "Explain what this page shows."];

const INSERTER: Inserter = {
  label: "Try in a new session",
  async insert({ code, language }, origin) {
    const { id } = await api.sessions.create("Code from the tutor");
    await api.cells.create(id, { content: code, language, origin });
    go(sessionAddress(id));
  },
};

function isCode({ reason }: Withheld): boolean {
  return reason !== "claim" && reason !== "link";
}

interface Props {
  /** The page's name. */
  title: string;
  readPage: () => ChatRequest["page"];
  onLeave: () => void;
}

function Welcome({ ask }: { ask: (question: string) => void }) {
  const model = health.value?.model;
  if (model && !model.reachable) return <ModelSetup model={model} />;
  return (
    <Blank
      icon="chat"
      title="Ask about this page, or any code."
      text={MODES[chat.mode.value].promise}
    >
      {OPENERS.map((question) => (
        <Button key={question} onClick={() => ask(question)}>
          {question}
        </Button>
      ))}
    </Blank>
  );
}

/** The tutor beside a page that is not a session. */
export function ChatPane({ title, readPage, onLeave }: Props) {
  const exchanges = chat.exchanges.value;
  // The button that asks goes away, so the box takes the focus.
  const ask = (question: string, mode?: Mode) => {
    chat.composerFocus.give();
    void chat.ask(question, readPage(), mode);
  };
  const reveal = async () => {
    const cost = <p>The model answers this one in Direct mode. A hint may be all that you need.</p>;
    if (await askToAgree("Show the solution?", "Show the solution", cost)) {
      ask("Show me the solution.", "direct");
    }
  };
  const retry = health.value?.model.reachable ? () => ask(chat.withdraw()) : undefined;
  return (
    <>
      <div class="pane-bar">
        <h2>Tutor</h2>
        {exchanges.length > 0 && (
          <Button
            class="clear-chat"
            icon="trash"
            label="Clear the conversation"
            busy={chat.answering.value}
            onClick={() => chat.clear()}
          />
        )}
        <ModeSwitch mode={chat.mode.value} onChoose={(mode) => (chat.mode.value = mode)} />
      </div>
      {exchanges.length > 0 && <NoModel text="No model to talk to." />}
      <LimitedModel />
      <Transcript count={exchanges.length}>
        {exchanges.map((exchange, index) => (
          <ExchangeView
            key={exchange.reply.time}
            exchange={exchange}
            previous={exchanges[index - 1]}
            inserter={INSERTER}
            retry={index === exchanges.length - 1 ? retry : undefined}
          />
        ))}
        {exchanges.length === 0 && <Welcome ask={ask} />}
      </Transcript>
      {exchanges.at(-1)?.reply.withheld.some(isCode) && (
        <div class="tutor-actions">
          <Button busy={chat.answering.value} onClick={reveal}>
            Show me the solution
          </Button>
        </div>
      )}
      <Composer conversation={chat} placeholder="Ask a question" onSend={ask} onLeave={onLeave}>
        <Icon name="eye" />
        <span class="clipped">This page: {title}</span>
      </Composer>
    </>
  );
}
