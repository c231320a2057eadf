import type { Annotation } from "../api/timelineTypes";
import type { Cell } from "../api/types";
import { PastCentre } from "../replay/PastCentre";
import { Button } from "../ui/Button";
import type { Workspace } from "../workspace/workspace";
import { editNote } from "./dialogs";

/** The centre of the workspace while it shows the past, with what can be done from there. */
export function PastWork({ workspace }: { workspace: Workspace }) {
  const { timeline, notebook } = workspace;
  const present = new Map(notebook.cells.value.map((cell) => [cell.id, cell]));

  const cellTools = ({ id, content, kind, language, position, revision }: Cell) => {
    const cell = present.get(id);
    const type = cell?.type.value;
    const isSame =
      cell?.content.text.value === content && type?.kind === kind && type.language === language;
    return isSame ? (
      <span class="muted">Same as now</span>
    ) : (
      <Button
        look="quiet"
        icon="restart"
        label={`Restore cell ${position + 1}`}
        onClick={() => timeline.restore(id, revision)}
      >
        Restore
      </Button>
    );
  };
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
