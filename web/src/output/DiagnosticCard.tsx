import { useState } from "preact/hooks";
import type { Diagnostic, Place } from "../api/types";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { TONE_ICONS } from "../ui/Notice";
import { Prose } from "../ui/Prose";

/** What can be done about a result. */
export interface ResultActions {
  goTo: (place: Place & { file?: string }) => void;
  applyFix: (content: string) => void;
  ask: (diagnostic: Diagnostic) => void;
}

export function placeName({ file, line }: Place & { file?: string }): string {
  return [file, line && `line ${line}`].filter(Boolean).join(", ");
}

interface Props {
  diagnostic: Diagnostic;
  /** The code has changed, so a fix made for the old text would undo the change. */
  stale: boolean;
  actions: ResultActions;
}

export function DiagnosticCard({ diagnostic, stale, actions }: Props) {
  const { severity, title, explanation, detail, fix } = diagnostic;
  const [detailShown, setDetailShown] = useState(false);
  const place = placeName(diagnostic);
  return (
    <article class={`diagnostic tone-${severity}`} aria-label={`${severity}: ${title}`}>
      <Icon name={TONE_ICONS[severity]} />
      <div class="diagnostic-body">
        <div class="diagnostic-title">
          <strong>
            <Prose text={title} />
          </strong>
          {place && (
            <button class="link" onClick={() => actions.goTo(diagnostic)}>
              {place}
            </button>
          )}
        </div>
        <p>
          <Prose text={explanation} />
        </p>
        <div class="actions">
          {fix && !stale && (
            <Button look="primary" onClick={() => actions.applyFix(fix.content)}>
              <Prose text={fix.label} />
            </Button>
          )}
          <Button icon="chat" onClick={() => actions.ask(diagnostic)}>
            Ask the tutor
          </Button>
          {detail && (
            <button
              class="button quiet disclosure"
              aria-expanded={detailShown}
              onClick={() => setDetailShown(!detailShown)}
            >
              Details
              <Icon name="chevronDown" />
            </button>
          )}
        </div>
        {detailShown && (
          <pre class="raw" tabIndex={0}>
            {detail}
          </pre>
        )}
      </div>
    </article>
  );
}
