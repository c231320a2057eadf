import { InputLine } from "./InputLine";
import type { LiveRun } from "./liveRun";
import { TerminalView } from "./TerminalView";

export function LiveOutput({ run, onLeaveInput }: { run: LiveRun; onLeaveInput: () => void }) {
  const reads = ["running", "waiting"].includes(run.status.value) && !run.inputEnded.value;
  return (
    <div class="result">
      <TerminalView terminal={run.terminal} frame={run.frame.value}>
        {reads && <InputLine run={run} onLeave={onLeaveInput} />}
      </TerminalView>
    </div>
  );
}
