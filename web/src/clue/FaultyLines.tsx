import { Fragment } from "preact";
import type { Diagnosis } from "../api/practiceTypes";
import { MARK_ICONS } from "../editor/MarkNote";
import type { ResultActions } from "../output/DiagnosticCard";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Notice } from "../ui/Notice";
import { Prose } from "../ui/Prose";
import { findingsOf } from "./findings";

interface Props {
  diagnosis: Diagnosis;
  actions: ResultActions;
}

export function FaultyLines({ diagnosis, actions }: Props) {
  const { lines, proved } = diagnosis;
  const { faults } = findingsOf(diagnosis);
  const [first] = faults;
  const look = proved ? "proved" : "guess";
  if (!first) {
    return (
      <Notice text="Hone found no line to point at. The fault may be a step that is missing, so work through a failing input by hand." />
    );
  }
  return (
    <article class={`diagnostic leading tone-${look}`} aria-label={proved ? "Proved" : "A guess"}>
      <Icon name={MARK_ICONS[look]} />
      <div class="diagnostic-body">
        {faults.map(({ title, explanation }, index) => (
          <Fragment key={index}>
            <div class="diagnostic-title">
              <span>
                <Prose text={title} />
              </span>
              {proved && <strong class="badge">Proved</strong>}
            </div>
            <p>
              <Prose text={explanation} />
            </p>
          </Fragment>
        ))}
        {proved && (
          <p class="muted">
            Proved means that Hone made a small change there in a copy of your code, and the copy
            passed every case and every input that it tried. The change is yours to find.
          </p>
        )}
        <div class="actions">
          {lines.map((line) => (
            <Button key={line} icon="code" onClick={() => actions.goTo({ line })}>
              Go to line {line}
            </Button>
          ))}
          <Button icon="chat" onClick={() => actions.ask(first)}>
            Ask the tutor
          </Button>
        </div>
      </div>
    </article>
  );
}
