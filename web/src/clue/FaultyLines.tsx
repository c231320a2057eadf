import type { Diagnosis } from "../api/practiceTypes";
import { MARK_ICONS } from "../editor/MarkNote";
import type { ResultActions } from "../output/DiagnosticCard";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Notice } from "../ui/Notice";
import { Prose } from "../ui/Prose";
import { findingsOf } from "./findings";

const LOOKS = {
  proved: {
    name: "Proved",
    meaning:
      "Proved means that Hone made a small change there in a copy of your code, and the copy " +
      "passed every case and every input that it tried. The change is yours to find.",
  },
  guess: {
    name: "A guess",
    meaning:
      "No small change that Hone tried made your code pass, so the fault may be somewhere else.",
  },
};

interface Props {
  diagnosis: Diagnosis;
  actions: ResultActions;
}

export function FaultyLines({ diagnosis, actions }: Props) {
  const { lines, proved } = diagnosis;
  const { verdict } = findingsOf(diagnosis);
  const look = proved ? "proved" : "guess";
  const { name, meaning } = LOOKS[look];
  if (lines.length === 0) {
    return (
      <Notice text="Hone found no line to point at. The fault may be a step that is missing, so work through a failing input by hand." />
    );
  }
  return (
    <article class={`diagnostic leading tone-${look}`} aria-label={name}>
      <Icon name={MARK_ICONS[look]} />
      <div class="diagnostic-body">
        <div class="diagnostic-title">
          <strong class="badge">{name}</strong>
          {verdict && (
            <span>
              <Prose text={verdict.title} />
            </span>
          )}
          {lines.map((line) => (
            <button key={line} class="link" onClick={() => actions.goTo({ line })}>
              line {line}
            </button>
          ))}
        </div>
        {verdict && (
          <p>
            <Prose text={verdict.explanation} />
          </p>
        )}
        <p class="muted">{meaning}</p>
        {verdict && (
          <div class="actions">
            <Button icon="chat" onClick={() => actions.ask(verdict)}>
              Ask the tutor
            </Button>
          </div>
        )}
      </div>
    </article>
  );
}
