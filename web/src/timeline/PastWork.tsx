import { useCallback } from "preact/hooks";
import type { Annotation } from "../api/timelineTypes";
import type { Cell } from "../api/types";
import { PastCentre } from "../replay/PastCentre";
import { Button } from "../ui/Button";
import type { Workspace } from "../workspace/workspace";
import { editNote } from "./dialogs";

function RestoreButton({ workspace, cell }: { workspace: Workspace; cell: Cell }) {
  const { id, content, kind, language, position, revision } = cell;
  const present = workspace.notebook.cells.value.find((other) => other.id === id);
  const type = present?.type.value;
  if (
    present?.content.text.value === content &&
    type?.kind === kind &&
    type.language === language
  ) {
    return <span class="muted">Same as now</span>;
  }
  return (
    <Button
      look="quiet"
      icon="restart"
      label={`Restore cell ${position + 1}`}
      onClick={() => workspace.timeline.restore(id, revision)}
    >
      Restore
    </Button>
  );
}

/** The centre of the workspace while it shows the past, with what can be done from there. */
export function PastWork({ workspace }: { workspace: Workspace }) {
  const { timeline } = workspace;
  const cellTools = useCallback(
    (cell: Cell) => <RestoreButton workspace={workspace} cell={cell} />,
    [workspace],
  );
  const noteTools = (annotation: Annotation) => (
    <>
      <Button icon="pencil" label="Edit the note" onClick={() => editNote(workspace, annotation)} />
      <Button
        icon="trash"
        label="Delete the note"
        onClick={() => timeline.removeAnnotation(annotation)}
      />
    </>
  );
  return (
    <PastCentre player={timeline.player} cellTools={cellTools} noteTools={noteTools}>
      <Button
        look="primary"
        label="Back to now"
        chord="Escape"
        onClick={() => timeline.returnToNow()}
      >
        Back to now
      </Button>
    </PastCentre>
  );
}
