import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Item } from "../api/types";
import { Cue, useCue } from "../base/cue";
import { dispatchKey } from "../base/keys";
import { Icon, type IconName } from "../ui/Icon";
import { Menu, type MenuItem } from "../ui/Menu";
import { Prose } from "../ui/Prose";
import { attempt } from "../ui/toasts";
import type { Checklist } from "./checklist";

export const MAX_ITEM_CHARACTERS = 1000;

const STATUSES: Record<Item["status"], { name: string; icon: IconName }> = {
  not_started: { name: "Not started", icon: "circle" },
  in_progress: { name: "In progress", icon: "circleHalf" },
  done: { name: "Done", icon: "circleCheck" },
};

/** An item that only running the code can tick. */
export function CheckedItem({ item: { status, text } }: { item: Item }) {
  const { name, icon } = STATUSES[status];
  return (
    <div class={`item ${status}`} title={`${name}. Check ticks this one for you.`}>
      <Icon name={icon} />
      <span class="item-text">
        <span class="spoken">{name}: </span>
        <Prose text={text} />
      </span>
    </div>
  );
}

function Rewrite({ text, onEnd }: { text: string; onEnd: (text: string, byKey: boolean) => void }) {
  const field = useRef<HTMLInputElement>(null);
  const ended = useRef(false);
  useLayoutEffect(() => field.current?.select(), []);
  const end = (typed: string | undefined, byKey: boolean) => {
    if (!ended.current) onEnd(typed?.trim() || text, byKey);
    ended.current = true;
  };
  return (
    <input
      ref={field}
      class="item-field"
      aria-label="Text of the item"
      defaultValue={text}
      maxLength={MAX_ITEM_CHARACTERS}
      onBlur={() => end(field.current?.value, false)}
      onKeyDown={(event) =>
        dispatchKey(event, {
          Enter: () => end(field.current?.value, true),
          Escape: () => end(text, true),
        })
      }
    />
  );
}

interface Props {
  checklist: Checklist;
  item: Item;
  index: number;
  moveBy: (step: number) => void;
  remove: () => unknown;
}

function menuItems(
  { checklist, item, index, moveBy, remove }: Props,
  edit: () => void,
): MenuItem[] {
  const last = index === checklist.items.value.length - 1;
  const status = item.status === "in_progress" ? "not_started" : "in_progress";
  const { name, icon } = STATUSES[status];
  return [
    { label: "Edit", icon: "pencil", run: edit },
    { label: `Mark as ${name.toLowerCase()}`, icon, run: () => checklist.change(item, { status }) },
    { label: "Move up", icon: "arrowUp", disabled: !index, run: () => moveBy(-1) },
    { label: "Move down", icon: "arrowDown", disabled: last, run: () => moveBy(1) },
    { label: "Delete", icon: "trash", danger: true, run: remove },
  ];
}

/** An item of the learner's own. */
export function OwnItem(props: Props) {
  const { checklist, item, remove } = props;
  const box = useRef<HTMLInputElement>(null);
  const [editing, setEditing] = useState(false);
  const [boxFocus] = useState(() => new Cue());
  useCue(boxFocus, () => box.current?.focus());

  const edit = () => setEditing(true);
  const finish = (text: string, byKey: boolean) => {
    if (text !== item.text) attempt(() => checklist.change(item, { text }));
    setEditing(false);
    if (byKey) boxFocus.give();
  };
  const tick = (done: boolean) =>
    attempt(() => checklist.change(item, { status: done ? "done" : "not_started" }));

  if (editing) return <Rewrite text={item.text} onEnd={finish} />;
  return (
    <div class={`item own ${item.status}`}>
      <input
        ref={box}
        type="checkbox"
        data-stop
        aria-label={item.text}
        checked={item.status === "done"}
        indeterminate={item.status === "in_progress"}
        onChange={(event) => tick(event.currentTarget.checked)}
        onKeyDown={(event) => dispatchKey(event, { Enter: edit, Delete: () => attempt(remove) })}
      />
      <span class="item-text" onDblClick={edit}>
        <Prose text={item.text} />
      </span>
      <span class="grip" data-grip>
        <Icon name="grip" />
      </span>
      <Menu label={`Actions for ${item.text}`} items={menuItems(props, edit)} />
    </div>
  );
}
