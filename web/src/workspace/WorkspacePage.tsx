import { useCallback, useEffect, useLayoutEffect } from "preact/hooks";
import { dispatchKey, isTyping } from "../base/keys";
import { ChecklistPane } from "../checklist/ChecklistPane";
import { CHECK_CHORD } from "../exercise/AnswerBar";
import { FilesPane } from "../files/FilesPane";
import { useFileDrop } from "../files/upload";
import { Pending, useLoaded } from "../shell/loaded";
import { lastOpened, useTitle } from "../shell/route";
import { TopBar } from "../shell/TopBar";
import { HINT_CHORD } from "../tutor/ActionBar";
import { act } from "../tutor/actions";
import { TutorPane } from "../tutor/TutorPane";
import { Blank } from "../ui/Blank";
import { attempt } from "../ui/toasts";
import { Centre } from "./Centre";
import { leftPane, tutorPane, uncoverCentre } from "./panes";
import { SidePane } from "./SidePane";
import { openWorkspace, type Workspace } from "./workspace";
import { WorkspaceBar } from "./WorkspaceBar";

function onKey(workspace: Workspace, event: KeyboardEvent): void {
  const { notebook } = workspace;
  dispatchKey(event, {
    "Mod-Shift-Enter": () => workspace.runAll(),
    [CHECK_CHORD]: workspace.practice ? () => workspace.check() : undefined,
    "Mod-.": () => workspace.stop(),
    "Mod-k": () => workspace.focusTutor(),
    [HINT_CHORD]: () => {
      tutorPane.show();
      act(workspace, "hint");
    },
    "Mod-b": () => leftPane.toggle(),
    "Mod-j": () => tutorPane.toggle(),
    z: isTyping(event) ? undefined : () => attempt(() => notebook.undoRemove()),
  });
}

/** Puts the caret where a new session's first line goes. Any other opens for reading. */
function focusIfNew({ notebook, practice }: Workspace): void {
  if (practice) return;
  const [only, ...others] = notebook.cells.value;
  if (only?.isCode && others.length === 0 && only.isUntouched) only.editFromStart();
}

function WorkspaceView({ workspace, file }: { workspace: Workspace; file: string | null }) {
  const dropping = useFileDrop(workspace.files);
  useTitle(workspace.session.value.title);

  useLayoutEffect(() => {
    if (file !== null) workspace.files.open(file);
  }, [workspace, file]);

  useLayoutEffect(() => {
    lastOpened.value = workspace.id;
    uncoverCentre();
    focusIfNew(workspace);
  }, [workspace]);

  useEffect(() => () => workspace.leave(), [workspace]);

  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => onKey(workspace, event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, [workspace]);

  return (
    <>
      <WorkspaceBar workspace={workspace} />
      <div class="workspace">
        <SidePane pane={leftPane} label="Checklist and files">
          <ChecklistPane checklist={workspace.checklist} />
          <FilesPane files={workspace.files} />
        </SidePane>
        <Centre workspace={workspace} file={file} />
        <SidePane pane={tutorPane} label="Tutor">
          <TutorPane workspace={workspace} />
        </SidePane>
        {dropping && (
          <div class="drop-target">
            <Blank icon="upload" title="Drop to add" text="Your code can open the files by name." />
          </div>
        )}
      </div>
    </>
  );
}

export function WorkspacePage({ id, file }: { id: string; file: string | null }) {
  const loaded = useLoaded(useCallback(() => openWorkspace(id), [id]));
  if (loaded.value) return <WorkspaceView workspace={loaded.value} file={file} />;
  return (
    <>
      <TopBar />
      <main class="page">
        <Pending loaded={loaded} what="this session" />
      </main>
    </>
  );
}
