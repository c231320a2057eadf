import { computed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useCallback, useState } from "preact/hooks";
import type { Comparison, Pair } from "../api/timelineTypes";
import type { Cell, Session } from "../api/types";
import { ago, count } from "../base/format";
import { typeName } from "../base/languages";
import { Difference } from "../replay/Difference";
import { FileDifference } from "../replay/FileDifference";
import { PastOutput, RunStatus, syntaxOfCell } from "../replay/PastCell";
import { ItemLine } from "../replay/PastLists";
import { unsaved } from "../saving/unsaved";
import { Pending, useLoaded } from "../shell/loaded";
import { compareAddress, pastAddress, sessionAddress, useTitle } from "../shell/route";
import { TopBar } from "../shell/TopBar";
import { Blank } from "../ui/Blank";
import { Icon } from "../ui/Icon";
import { narrow } from "../workspace/panes";
import { historyOf, timelineApi } from "./api";

/** Any number past a session's last event stands for its present. */
const PRESENT = Number.MAX_SAFE_INTEGER;

const layout = computed(() => (narrow.value ? "under" : "beside"));

interface Props {
  comparison: Comparison;
}

function Sides<T>(props: { pair: Pair<T>; class?: string; draw: (side: T) => ComponentChildren }) {
  const { pair, draw } = props;
  return (
    <div class={`sides ${props.class ?? ""}`}>
      {(["left", "right"] as const).map((side) => (
        <div
          key={side}
          role="group"
          aria-label={side === "left" ? "First session" : "Second session"}
        >
          {pair[side] === null ? (
            <span class="absence">Not in this session</span>
          ) : (
            draw(pair[side])
          )}
        </div>
      ))}
    </div>
  );
}

function CellPair({ pair }: { pair: Pair<Cell> }) {
  const { left, right, same } = pair;
  const cell = (right ?? left) as Cell;
  const heading = (side: Cell) => (
    <div class="cell-bar">
      <strong>Cell {side.position + 1}</strong>
      <span class="muted">{typeName(side)}</span>
      {same && <span class="muted">Same in both</span>}
      <RunStatus cell={side} />
    </div>
  );
  return (
    <section class="cell past-cell" aria-label={`Cell ${cell.position + 1}`}>
      <Sides pair={pair} draw={heading} />
      <Difference
        before={left?.content ?? null}
        after={right?.content ?? null}
        syntax={syntaxOfCell(cell)}
        label="Code"
        layout={layout.value}
        brief={!same}
      />
      {(left?.last_run ?? right?.last_run) && (
        <Sides pair={pair} class="outputs" draw={(side) => <PastOutput cell={side} />} />
      )}
    </section>
  );
}

function FilePair({ comparison, pair }: Props & { pair: Comparison["files"][number] }) {
  const versionOf = (side: "left" | "right") => ({
    history: historyOf(comparison[side].id),
    at: PRESENT,
    file: pair[side] ?? undefined,
  });
  const heading = () => (
    <div class="cell-bar">
      <Icon name="file" />
      <strong class="clipped">{pair.name}</strong>
      {pair.same && <span class="muted">Same in both</span>}
    </div>
  );
  return (
    <section class="cell past-cell" aria-label={pair.name}>
      <Sides pair={pair} draw={heading} />
      {!pair.same && (
        <FileDifference
          name={pair.name}
          before={versionOf("left")}
          after={versionOf("right")}
          layout={layout.value}
          brief
        />
      )}
    </section>
  );
}

function tallyOf({ cells, files, checklist }: Comparison): string | null {
  const parts = Object.entries({ cell: cells, file: files, step: checklist })
    .map(([noun, pairs]) => [pairs.filter(({ same }) => !same).length, noun] as const)
    .filter(([amount]) => amount > 0);
  if (parts.length === 0) return null;
  return `They differ in ${new Intl.ListFormat("en").format(parts.map((part) => count(...part)))}.`;
}

function Heading({ comparison }: Props) {
  const { left, right, shared } = comparison;
  const side = (session: Session) => (
    <>
      <a class="link clipped" href={sessionAddress(session.id)}>
        {session.title}
      </a>
      <span class="muted">Changed {ago(session.updated)}</span>
    </>
  );
  return (
    <>
      <p class="muted">
        {shared > 0 ? (
          <>
            These sessions share their history up to{" "}
            <a class="link" href={pastAddress(left.id, shared)}>
              event {shared}
            </a>
            .
          </>
        ) : (
          "These sessions share no history, so their cells are paired in order."
        )}{" "}
        {tallyOf(comparison)}
      </p>
      <Sides pair={{ left, right, same: false }} class="compare-titles" draw={side} />
    </>
  );
}

function Compared({ comparison }: Props) {
  const { left, right } = comparison;
  const [showsAll, setShowsAll] = useState(false);
  const shown = <T extends Pair<unknown>>(pairs: T[]) =>
    pairs.filter(({ same }) => showsAll || !same);
  const steps = shown(comparison.checklist);
  return (
    <div class="compare">
      <div class="compare-head">
        <h1>Compare</h1>
        <label class="check-box">
          <input type="checkbox" checked={showsAll} onChange={() => setShowsAll(!showsAll)} />
          Show what is the same
        </label>
        <a class="button plain" href={compareAddress(right.id, left.id)}>
          Swap sides
        </a>
      </div>
      <Heading comparison={comparison} />
      {!tallyOf(comparison) && !showsAll && (
        <Blank
          icon="check"
          title="No differences"
          text="The cells, the files and the checklist are the same in both."
        />
      )}
      {shown(comparison.cells).map((pair) => (
        <CellPair key={(pair.left ?? pair.right)?.id} pair={pair} />
      ))}
      {shown(comparison.files).map((pair) => (
        <FilePair key={pair.name} comparison={comparison} pair={pair} />
      ))}
      {steps.length > 0 && (
        <section class="cell past-cell compare-steps" aria-label="Checklist">
          <div class="cell-bar">
            <strong>Checklist</strong>
          </div>
          {steps.map((pair, index) => (
            <Sides key={index} pair={pair} draw={(item) => <ItemLine item={item} />} />
          ))}
        </section>
      )}
    </div>
  );
}

/** Two sessions as they are now, side by side. */
export function ComparePage({ id, other }: { id: string; other: string }) {
  const loaded = useLoaded(
    useCallback(() => unsaved.flush().then(() => timelineApi.compare(id, other)), [id, other]),
  );
  useTitle("Compare");
  return (
    <>
      <TopBar />
      <main class="page">
        {loaded.value ? (
          <Compared comparison={loaded.value} />
        ) : (
          <Pending loaded={loaded} what="one of these sessions" />
        )}
      </main>
    </>
  );
}
