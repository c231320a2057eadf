import { useCallback, useMemo, useRef } from "preact/hooks";
import { useCue } from "../base/cue";
import { dispatchKey } from "../base/keys";
import { typeName } from "../base/languages";
import { Editor } from "../editor/Editor";
import { placeName, type ResultActions } from "../output/DiagnosticCard";
import { LiveOutput } from "../output/LiveOutput";
import { Result } from "../output/Result";
import { SaveTrouble } from "../saving/SaveTrouble";
import { Markdown } from "../ui/Markdown";
import { Notice } from "../ui/Notice";
import type { Workspace } from "../workspace/workspace";
import type { CellModel } from "./cell";
import { CellBar } from "./CellBar";
import { cellKeys, selectedCellKeys } from "./cellKeys";

interface Props {
  workspace: Workspace;
  cell: CellModel;
  index: number;
}

function resultActions(workspace: Workspace, cell: CellModel): ResultActions {
  return {
    goTo: ({ file, line, column }) => {
      if (file) workspace.files.show(file, { line, column });
      else cell.edit({ line, column });
    },
    applyFix: (content) => {
      cell.content.edit(content);
      cell.edit();
    },
    ask: (diagnostic) => {
      const place = placeName(diagnostic);
      const where = place ? ` (${place})` : "";
      workspace.askAbout(cell, `Help me understand this${where}: ${diagnostic.title}`);
    },
  };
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

function CellOutput({ cell, actions }: { cell: CellModel; actions: ResultActions }) {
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
  return run && <Result run={run} stale={cell.stale.value} actions={actions} />;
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
  const frame = useRef<HTMLElement>(null);
  const actions = useMemo(() => resultActions(workspace, cell), [workspace, cell]);
  const reading = !cell.isCode && !cell.editing.value;
  const active = notebook.active.value === cell;

  useCue(cell.frameFocus, () => frame.current?.focus());
  useCue(cell.resultReveal, () =>
    frame.current?.querySelector(".result")?.scrollIntoView({ block: "nearest" }),
  );

  const attend = () => {
    notebook.active.value = cell;
    notebook.attended.value = cell;
  };
  const onKeyDown = (event: KeyboardEvent) => {
    dispatchKey(event, cellKeys(notebook, cell));
    if (event.target === frame.current) dispatchKey(event, selectedCellKeys(notebook, cell));
  };

  return (
    <section
      ref={frame}
      class={`cell ${reading ? "reading" : ""} ${active ? "active" : ""}`}
      aria-label={`Cell ${index + 1}, ${typeName(cell.type.value)}`}
      tabIndex={0}
      onFocusIn={attend}
      onInput={attend}
      onKeyDown={onKeyDown}
    >
      <CellBar notebook={notebook} cell={cell} index={index} goTo={actions.goTo} />
      {reading ? <Note cell={cell} /> : <CellEditor cell={cell} index={index} />}
      <SaveTrouble
        text={cell.content}
        keepCopy={(ours) => notebook.add(index + 1, cell.type.value, ours)}
      />
      {cell.isCode && <CellOutput cell={cell} actions={actions} />}
    </section>
  );
}
