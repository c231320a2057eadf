import { useLayoutEffect, useRef } from "preact/hooks";
import type { Mode } from "../api/types";
import { health } from "../shell/health";
import { Blank } from "../ui/Blank";
import { Button } from "../ui/Button";
import { Switch } from "../ui/Switch";
import { useFollow } from "../ui/useFollow";
import type { Workspace } from "../workspace/workspace";
import { Composer } from "./Composer";
import { ExchangeView } from "./ExchangeView";
import { ModelSetup } from "./ModelSetup";

const MODES: Record<Mode, { name: string; promise: string }> = {
  socratic: {
    name: "Socratic",
    promise: "The tutor asks questions that lead you to the answer, and leaves the code to you.",
  },
  direct: {
    name: "Direct",
    promise: "The tutor explains plainly, and shows code where that helps.",
  },
};

const OPENERS = ["What does this code do?", "Why is the result not what I expected?"];

interface Props {
  workspace: Workspace;
}

function ModeSwitch({ workspace }: Props) {
  const choices = (Object.keys(MODES) as Mode[]).map((value) => ({
    value,
    name: MODES[value].name,
    title: MODES[value].promise,
  }));
  return (
    <Switch
      label="Tutor mode"
      choices={choices}
      chosen={workspace.session.value.mode}
      onChoose={(mode) => workspace.change({ mode })}
    />
  );
}

function Welcome({ workspace }: Props) {
  return (
    <Blank icon="chat" title="Stuck? Ask." text={MODES[workspace.session.value.mode].promise}>
      {workspace.notebook.subject.value &&
        OPENERS.map((question) => (
          <Button key={question} onClick={() => workspace.ask(question)}>
            {question}
          </Button>
        ))}
    </Blank>
  );
}

function Transcript({ workspace }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const exchanges = workspace.conversation.exchanges.value;
  const cells = workspace.notebook.cells.value;
  const model = health.value?.model;

  useFollow(box, exchanges.length > 0);
  useLayoutEffect(() => {
    if (exchanges.length > 0) box.current?.scrollTo({ top: box.current.scrollHeight });
  }, [exchanges.length]);

  return (
    <div ref={box} class="transcript">
      <div role="log" aria-label="Conversation">
        {exchanges.map((exchange, index) => {
          const cell = cells.find(({ id }) => id === exchange.cellId);
          const canRetry = model?.reachable && index === exchanges.length - 1;
          return (
            <ExchangeView
              key={index}
              exchange={exchange}
              about={cell && workspace.nameOf(cell)}
              retry={canRetry ? () => workspace.ask(exchange.question) : undefined}
            />
          );
        })}
        {model && !model.reachable && <ModelSetup model={model} />}
        {model?.reachable && exchanges.length === 0 && <Welcome workspace={workspace} />}
      </div>
    </div>
  );
}

export function TutorPane({ workspace }: Props) {
  return (
    <>
      <div class="pane-bar">
        <h2>Tutor</h2>
        <ModeSwitch workspace={workspace} />
      </div>
      <Transcript workspace={workspace} />
      <Composer workspace={workspace} />
    </>
  );
}
