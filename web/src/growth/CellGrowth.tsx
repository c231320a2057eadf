import { useRef } from "preact/hooks";
import type { Growth } from "../api/growthTypes";
import type { Language } from "../api/types";
import { useCue } from "../base/cue";
import type { CellModel } from "../notebook/cell";
import { askTyped } from "../tutor/actions";
import { Button } from "../ui/Button";
import { Icon, Spinner } from "../ui/Icon";
import { Notice } from "../ui/Notice";
import type { Workspace } from "../workspace/workspace";
import { GrowthView } from "./GrowthView";
import { measurementOf, type Measurement } from "./measurement";

export const GROWTH_TITLE = "How does it grow?";

const MAX_CALL_CHARACTERS = 2000;

const EXAMPLES: Record<Language, string> = {
  python: "f(list(range(n)))",
  c: "f(n)",
  cpp: "f(std::vector<int>(n))",
};

interface Props {
  workspace: Workspace;
  cell: CellModel;
}

function Needs({
  needs,
  measurement,
}: {
  needs: NonNullable<Growth["needs"]>;
  measurement: Measurement;
}) {
  return (
    <>
      <Notice text={needs.message} />
      {needs.functions.length > 1 && (
        <div class="actions">
          {needs.functions.map((name) => (
            <Button key={name} onClick={() => measurement.measureFor({ function: name })}>
              Measure <code>{name}</code>
            </Button>
          ))}
        </div>
      )}
    </>
  );
}

function CallForm({ workspace, cell }: Props) {
  const measurement = measurementOf(cell);
  const { draft, growth, measuring } = measurement;
  const isResult = growth.value && !growth.value.needs;
  const explain = () => {
    workspace.focusTutor();
    askTyped(workspace, "Why does my code have this complexity?", cell);
  };
  return (
    <form
      class="growth-call"
      onSubmit={(event) => {
        event.preventDefault();
        void measurement.measure();
      }}
    >
      <label class="field">
        {isResult && !measurement.call
          ? "Or try your own call, in terms of n"
          : "A call, in terms of n"}
        <input
          class="mono"
          value={draft.value}
          placeholder={EXAMPLES[cell.type.value.language]}
          maxLength={MAX_CALL_CHARACTERS}
          spellcheck={false}
          autocomplete="off"
          onInput={(event) => (draft.value = event.currentTarget.value)}
        />
      </label>
      <Button submit look={isResult ? "plain" : "primary"} busy={measuring.value}>
        Measure
      </Button>
      {isResult && (
        <Button icon="chat" onClick={explain}>
          Explain
        </Button>
      )}
    </form>
  );
}

function Panel(props: Props) {
  const { cell } = props;
  const measurement = measurementOf(cell);
  const panel = useRef<HTMLElement>(null);
  useCue(measurement.reveal, () => panel.current?.scrollIntoView({ block: "nearest" }));
  const growth = measurement.growth.value;
  const failure = measurement.failure.value;
  const measuring = measurement.measuring.value;
  const stale = measurement.stale.value;
  const close = () => {
    measurement.close();
    cell.select();
  };
  return (
    <section ref={panel} class="result growth" aria-label="Growth" aria-busy={measuring}>
      <div class="growth-head">
        <Icon name="growth" />
        <strong>{GROWTH_TITLE}</strong>
        <span class="muted" role="status">
          {measuring ? (
            <>
              <Spinner /> Running it at rising sizes
            </>
          ) : (
            <span class="spoken">{growth?.summary}</span>
          )}
        </span>
        {stale && !measuring && <span class="badge">Edited since this measurement</span>}
        <Button
          icon="close"
          label={measuring ? "Stop measuring" : "Close the measurement"}
          onClick={close}
        />
      </div>
      {failure && <Notice tone="error" text={`Nothing was measured. ${failure}`} />}
      {growth?.needs && !failure && <Needs needs={growth.needs} measurement={measurement} />}
      {growth && !growth.needs && !failure && <GrowthView growth={growth} />}
      {(growth ?? failure) && <CallForm {...props} />}
    </section>
  );
}

/** Under a cell, once the learner has asked. */
export function CellGrowth(props: Props) {
  return measurementOf(props.cell).open.value ? <Panel {...props} /> : null;
}
