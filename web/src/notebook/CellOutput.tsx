import { useCallback } from "preact/hooks";
import { placeName, type ResultActions } from "../output/DiagnosticCard";
import { LiveOutput } from "../output/LiveOutput";
import { Result } from "../output/Result";
import { act } from "../tutor/actions";
import { Notice } from "../ui/Notice";
import type { Workspace } from "../workspace/workspace";
import type { CellModel } from "./cell";

export function resultActions(workspace: Workspace, cell: CellModel): ResultActions {
  return {
    goTo: ({ file, line, column }) => {
      if (file) workspace.files.show(file, { line, column });
      else cell.edit({ line, column });
    },
    applyFix: (content) => {
      cell.content.edit(content);
      cell.edit();
    },
    ask: (diagnostic, action = "ask") => {
      const place = placeName(diagnostic);
      const where = place ? ` (${place})` : "";
      workspace.notebook.attended.value = cell;
      workspace.focusTutor();
      act(workspace, action, cell, `Help me understand this${where}: ${diagnostic.title}`);
    },
  };
}

interface Props {
  cell: CellModel;
  echoes?: boolean;
  actions: ResultActions;
}

export function CellOutput({ cell, echoes = false, actions }: Props) {
  const live = cell.live.value;
  const run = cell.result.value;
  const failure = cell.failure.value;
  const edit = useCallback(() => cell.edit(), [cell]);
  if (live?.revealed.value) return <LiveOutput run={live} onLeaveInput={edit} />;
  if (failure) {
    return (
      <div class="result">
        <Notice tone="error" text={`The run did not finish. ${failure}`} />
      </div>
    );
  }
  return run && <Result run={run} stale={cell.stale.value} echoes={echoes} actions={actions} />;
}
