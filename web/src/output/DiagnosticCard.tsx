import { useState } from "preact/hooks";
import type { Diagnostic, Place } from "../api/types";
import { Button } from "../ui/Button";
import { Disclosure } from "../ui/Disclosure";
import { Icon } from "../ui/Icon";
import { TONE_ICONS } from "../ui/Notice";
import { Prose } from "../ui/Prose";
import { Raw } from "../ui/Raw";
import { PlaceLink } from "./PlaceLink";

/** What can be done about a result. */
export interface ResultActions {
  goTo: (place: Place & { file?: string }) => void;
  applyFix: (content: string) => unknown;
  ask: (diagnostic: Diagnostic, action?: "ask" | "explain") => void;
}

export function placeName({ file, line }: Place & { file?: string }): string {
  return [file, line && `line ${line}`].filter(Boolean).join(", ");
}

interface Props {
  diagnostic: Diagnostic;
  /** The code has changed, so a fix made for the old text would undo the change. */
  stale: boolean;
  /** The explanation is in sight already, so here it is only for a screen reader. */
  echoes?: boolean;
  /** Absent where the result can only be read. */
  actions?: ResultActions;
}

function Advice({ diagnostic, stale, echoes, actions }: Props) {
  const { explanation, detail, fix } = diagnostic;
  const isError = diagnostic.severity === "error";
  const [detailShown, setDetailShown] = useState(false);
  return (
    <>
      <p class={echoes ? "spoken" : undefined}>
        <Prose text={explanation} />
      </p>
      <div class="actions">
        {actions && fix && !stale && (
          <Button look="primary" onClick={() => actions.applyFix(fix.content)}>
            <Prose text={fix.label} />
          </Button>
        )}
        {actions && (
          <Button icon="chat" onClick={() => actions.ask(diagnostic, isError ? "explain" : "ask")}>
            {isError ? "Explain this error" : "Ask the tutor"}
          </Button>
        )}
        {detail && <Disclosure label="Details" open={detailShown} onToggle={setDetailShown} />}
      </div>
      {detail && detailShown && <Raw text={detail.trimEnd()} />}
    </>
  );
}

/** One thing at a time: unless it `leads`, a card starts folded to its title. */
export function DiagnosticCard({ leads, ...props }: Props & { leads: boolean }) {
  const { diagnostic, actions } = props;
  const { severity, title } = diagnostic;
  const [unfolded, setUnfolded] = useState(false);
  const place = placeName(diagnostic);
  return (
    <article
      class={`diagnostic tone-${severity} ${leads ? "leading" : ""}`}
      aria-label={`${severity}: ${title}`}
    >
      <Icon name={TONE_ICONS[severity]} />
      <div class="diagnostic-body">
        <div class="diagnostic-title">
          <span>
            <Prose text={title} />
          </span>
          {place && <PlaceLink place={diagnostic} name={place} actions={actions} />}
          {!leads && <Disclosure label="Explain" open={unfolded} onToggle={setUnfolded} />}
        </div>
        {(leads || unfolded) && <Advice {...props} />}
      </div>
    </article>
  );
}
