import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Cell } from "../api/types";
import { typeName } from "../base/languages";
import { OUTCOME_NAMES } from "../output/outcomes";
import { Result } from "../output/Result";
import { Icon } from "../ui/Icon";
import { Markdown } from "../ui/Markdown";
import { ChangeBadge } from "./ChangeBadge";
import { nameOf, type Change } from "./changes";
import { Difference, type Layout } from "./Difference";

export function syntaxOfCell({ kind, language }: Cell): string {
  return kind === "code" ? language : "markdown";
}

/** How the cell's last run ended. */
export function RunStatus({ cell: { kind, last_run: run, revision } }: { cell: Cell }) {
  if (kind !== "code" || !run) return null;
  const succeeded = run.outcome === "ok";
  return (
    <div class="cell-status">
      {run.revision === revision ? (
        <span class={succeeded ? "tone-ok" : "tone-error"}>
          <Icon name={succeeded ? "check" : "alert"} />
          <span class="clipped">{OUTCOME_NAMES[run.outcome]}</span>
        </span>
      ) : (
        <span class="clipped">Edited since this run</span>
      )}
    </div>
  );
}

export function PastOutput({ cell: { kind, last_run: run, revision } }: { cell: Cell }) {
  const stale = run?.revision !== revision;
  return useMemo(
    () => (kind === "code" && run ? <Result run={run} stale={stale} echoes={false} /> : null),
    [kind, run, stale],
  );
}

interface Props {
  change: Change<Cell>;
  /** The event is about this cell. */
  concerned: boolean;
  layout: Layout;
  tools?: (cell: Cell) => ComponentChildren;
  /** Goes under its output. */
  children?: ComponentChildren;
}

function changeOf(change: Change<Cell>) {
  return nameOf(change, "content", "language", "kind");
}

function CellView({ change, concerned, layout, tools, children }: Props) {
  const { now, was, shown: cell } = change;
  const changed = changeOf(change);
  const name = `Cell ${cell.position + 1}`;
  return (
    <section
      class={`cell past-cell ${concerned ? "concerned" : ""} ${changed ? "changed" : ""}`}
      aria-label={`${name} ${now ? "as it was" : "before it was deleted"}`}
    >
      <div class="cell-bar">
        <strong>{name}</strong>
        <span class="muted">{typeName(cell)}</span>
        {cell.origin === "model" && <span class="model-mark">From a model</span>}
        <ChangeBadge name={changed} />
        {now && <RunStatus cell={cell} />}
        <span class="past-tools">{tools?.(cell)}</span>
      </div>
      {cell.kind === "note" && !changed ? (
        <div class="note">
          <Markdown text={cell.content} />
        </div>
      ) : (
        <Difference
          before={was?.content ?? null}
          after={now?.content ?? null}
          syntax={syntaxOfCell(cell)}
          label="Code"
          layout={layout}
        />
      )}
      {now && <PastOutput cell={cell} />}
      {children}
    </section>
  );
}

/** Most cells have no part in an event, and those are not drawn again for it. */
export function PastCell(props: Props) {
  const { change, concerned, tools } = props;
  const { key, shown } = change;
  const bystander = useMemo(
    () => (
      <CellView
        change={{ key, shown, now: shown, was: shown }}
        concerned={false}
        layout="under"
        tools={tools}
      />
    ),
    [key, shown, tools],
  );
  return concerned || changeOf(change) ? <CellView {...props} /> : bystander;
}
