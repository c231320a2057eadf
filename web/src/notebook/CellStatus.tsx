import type { Diagnostic, RunStatus } from "../api/types";
import { duration } from "../base/format";
import { placeName, type ResultActions } from "../output/DiagnosticCard";
import { OUTCOME_NAMES } from "../output/outcomes";
import { Icon, Spinner } from "../ui/Icon";
import { TONE_ICONS } from "../ui/Notice";
import { Prose } from "../ui/Prose";
import type { CellModel } from "./cell";

const STATUS_NAMES: Record<RunStatus, string> = {
  queued: "Queued",
  compiling: "Compiling",
  running: "Running",
  waiting: "Waiting for input",
};

interface Props {
  cell: CellModel;
  goTo: ResultActions["goTo"];
}

function FirstProblem({
  problem,
  others,
  goTo,
}: { problem: Diagnostic; others: number } & Pick<Props, "goTo">) {
  const place = placeName(problem);
  return (
    <button class={`problem tone-${problem.severity}`} onClick={() => goTo(problem)}>
      <Icon name={TONE_ICONS[problem.severity]} />
      <span class="clipped">
        {place && `${place}: `}
        <Prose text={problem.title} />
      </span>
      {others > 0 && <span>+{others}</span>}
    </button>
  );
}

function describe({ cell, goTo }: Props) {
  const live = cell.live.value;
  if (live) {
    const status = live.status.value;
    return (
      <span class="live">
        {(status === "compiling" || status === "running") && <Spinner />}
        {live.stopping.value ? "Stopping" : STATUS_NAMES[status]}
      </span>
    );
  }
  const [problem, ...others] = cell.checked.value?.diagnostics ?? [];
  if (problem) return <FirstProblem problem={problem} others={others.length} goTo={goTo} />;
  const run = cell.result.value;
  if (!run) return null;
  if (cell.stale.value) return <span class="clipped">Edited since this run</span>;
  const succeeded = run.outcome === "ok";
  const tone = succeeded ? "ok" : run.outcome === "stopped" ? "note" : "error";
  return (
    <span class={`tone-${tone}`}>
      <Icon name={tone === "ok" ? "check" : TONE_ICONS[tone]} />
      <span class="clipped">
        {OUTCOME_NAMES[run.outcome]}
        {run.outcome !== "compile_error" && ` · ${duration(run.duration_ms)}`}
      </span>
    </span>
  );
}

/** One line on how the cell stands. It never changes height, so nothing moves while typing. */
export function CellStatus(props: Props) {
  return (
    <div class="cell-status" role="status">
      {describe(props)}
    </div>
  );
}
