import { useMemo } from "preact/hooks";
import { typeName } from "../base/languages";
import { Editor } from "../editor/Editor";
import { SaveTrouble } from "../saving/SaveTrouble";
import { Markdown } from "../ui/Markdown";
import type { Workspace } from "../workspace/workspace";
import type { CellModel } from "./cell";
import { CellBar } from "./CellBar";
import { CellFrame } from "./CellFrame";
import { CellOutput, resultActions } from "./CellOutput";

interface Props {
  workspace: Workspace;
  cell: CellModel;
  index: number;
}

function Note({ cell }: { cell: CellModel }) {
  return (
    <div class="note" onDblClick={() => cell.edit()}>
      {cell.isBlank ? (
        <p class="muted">An empty note. Double-click to write in it.</p>
      ) : (
        <Markdown text={cell.content.text.value} />
      )}
    </div>
  );
}

function CellEditor({ cell, index }: Omit<Props, "workspace">) {
  const { kind, language } = cell.type.value;
  return (
    <Editor
      text={cell.content}
      syntax={kind === "code" ? language : "markdown"}
      label={`Text of cell ${index + 1}`}
      placeholder={
        kind === "code" ? `Write ${typeName(cell.type.value)} here` : "Write a note in Markdown"
      }
      focus={cell.editorFocus}
      marks={kind === "code" ? cell.marks.value : undefined}
    />
  );
}

export function CellView({ workspace, cell, index }: Props) {
  const { notebook } = workspace;
  const actions = useMemo(() => resultActions(workspace, cell), [workspace, cell]);
  const reading = !cell.isCode && !cell.editing.value;
  return (
    <CellFrame
      notebook={notebook}
      cell={cell}
      class={reading ? "reading" : ""}
      label={`Cell ${index + 1}, ${typeName(cell.type.value)}`}
    >
      <CellBar notebook={notebook} cell={cell} index={index} goTo={actions.goTo} />
      {reading ? <Note cell={cell} /> : <CellEditor cell={cell} index={index} />}
      <SaveTrouble
        text={cell.content}
        keepCopy={(ours) => notebook.add(index + 1, cell.type.value, ours)}
      />
      {cell.isCode && <CellOutput cell={cell} actions={actions} />}
    </CellFrame>
  );
}
