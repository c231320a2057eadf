import { useMemo } from "preact/hooks";
import type { Run } from "../api/types";
import { Notice } from "../ui/Notice";
import { Raw } from "../ui/Raw";
import type { ResultActions } from "./DiagnosticCard";
import { DiagnosticList } from "./DiagnosticList";
import { PlaceLink } from "./PlaceLink";
import { Terminal } from "./terminal";
import { TerminalView } from "./TerminalView";

const MAX_FILES_NAMED = 8;

/** Splits a run's text so that a traceback or a tool's report shows exactly once. */
function divide({ output, stderr, diagnostics }: Run): {
  terminal: Terminal | null;
  report: string;
} {
  const report = stderr.trim();
  const inCard = diagnostics.some(({ detail }) => detail?.includes(report));
  const inOutput = report !== "" && output.trimEnd().endsWith(report);
  // The report's first line may have been indented.
  const printed =
    inCard && inOutput ? output.trimEnd().slice(0, -report.length).replace(/ +$/, "") : output;
  return {
    terminal: printed ? new Terminal(printed) : null,
    report: inCard || inOutput ? "" : report,
  };
}

interface Props {
  run: Run;
  stale: boolean;
  /** The first diagnostic's explanation stands just above, in the editor. */
  echoes: boolean;
  actions?: ResultActions;
}

function Notices({ run, actions }: Pick<Props, "run" | "actions">) {
  const unnamed = run.files.length - MAX_FILES_NAMED;
  return (
    <>
      {run.truncated && <Notice text="The output was cut off here, at its size limit." />}
      {run.state_lost && (
        <Notice text="Python had to be ended, so its variables are gone. Run the cells that define them again." />
      )}
      {run.safety_events.map((event, index) => (
        <Notice key={index} text={event.message}>
          <PlaceLink place={{ line: event.line }} name={`line ${event.line}`} actions={actions} />
        </Notice>
      ))}
      {run.files.length > 0 && (
        <Notice text="Files changed:">
          {run.files.slice(0, MAX_FILES_NAMED).map((file) => (
            <PlaceLink key={file} place={{ file }} name={file} actions={actions} />
          ))}
          {unnamed > 0 && `and ${unnamed} more`}
        </Notice>
      )}
    </>
  );
}

export function Result({ run, stale, echoes, actions }: Props) {
  const { terminal, report } = useMemo(() => divide(run), [run]);
  return (
    <div class={stale ? "result stale" : "result"}>
      {terminal && <TerminalView terminal={terminal} />}
      {run.images.map(({ mime, data }, index) => (
        <img
          key={index}
          class="picture"
          src={`data:${mime};base64,${data}`}
          alt={`Picture ${index + 1} drawn by the program`}
        />
      ))}
      <DiagnosticList
        diagnostics={run.diagnostics}
        stale={stale}
        echoes={echoes}
        actions={actions}
      />
      <Notices run={run} actions={actions} />
      {report && (
        <details class="report">
          <summary>Full report</summary>
          <Raw text={report} />
        </details>
      )}
    </div>
  );
}
