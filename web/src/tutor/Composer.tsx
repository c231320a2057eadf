import { useLayoutEffect, useRef } from "preact/hooks";
import { useCue } from "../base/cue";
import { dispatchKey } from "../base/keys";
import { typeName } from "../base/languages";
import type { CellModel } from "../notebook/cell";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Menu } from "../ui/Menu";
import type { Workspace } from "../workspace/workspace";

const MAX_QUESTION_CHARACTERS = 20_000;

function Subject({ workspace }: { workspace: Workspace }) {
  const { notebook } = workspace;
  const subject = notebook.subject.value;
  if (!subject) return <span class="subject">No code to look at yet</span>;
  const name = (cell: CellModel) =>
    cell === workspace.practice?.answer.value && !cell.isCode
      ? workspace.nameOf(cell)
      : `${workspace.nameOf(cell)} · ${typeName(cell.type.value)}`;
  const items = notebook.cells.value
    .filter((cell) => !cell.isBlank)
    .map((cell) => ({
      label: name(cell),
      checked: cell === subject,
      run: () => (notebook.attended.value = cell),
    }));
  return (
    <span class="subject">
      <Icon name="eye" />
      <Menu label={`The tutor is looking at ${name(subject)}`} items={items}>
        {name(subject)}
      </Menu>
    </span>
  );
}

export function Composer({ workspace }: { workspace: Workspace }) {
  const { conversation } = workspace;
  const field = useRef<HTMLTextAreaElement>(null);
  const draft = conversation.draft.value;
  const answering = conversation.answering.value;

  useCue(conversation.composerFocus, () => field.current?.focus());

  useLayoutEffect(() => {
    if (!field.current) return;
    field.current.style.height = "";
    if (draft) field.current.style.height = `${field.current.scrollHeight}px`;
  }, [draft]);

  const send = () => {
    if (answering || !draft.trim()) return;
    conversation.draft.value = "";
    workspace.ask(draft.trim());
    field.current?.focus();
  };
  const keys = { Enter: send, Escape: () => workspace.returnToCode() };

  return (
    <div class="composer">
      <textarea
        ref={field}
        rows={2}
        aria-label="Question for the tutor"
        placeholder="Ask about your code"
        maxLength={MAX_QUESTION_CHARACTERS}
        value={draft}
        onInput={(event) => (conversation.draft.value = event.currentTarget.value)}
        onKeyDown={(event) => dispatchKey(event, keys)}
      />
      <div class="composer-bar">
        <Subject workspace={workspace} />
        {answering ? (
          <Button
            look="plain"
            icon="stop"
            label="Stop the reply"
            onClick={() => conversation.cancel()}
          />
        ) : (
          <Button
            look="primary"
            icon="arrowUp"
            label="Send"
            chord="Enter"
            disabled={!draft.trim()}
            onClick={send}
          />
        )}
      </div>
    </div>
  );
}
