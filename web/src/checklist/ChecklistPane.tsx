import { useRef } from "preact/hooks";
import type { Item } from "../api/types";
import { dispatchKey } from "../base/keys";
import { Icon } from "../ui/Icon";
import { Sortable } from "../ui/Sortable";
import { Tally } from "../ui/Tally";
import { attempt } from "../ui/toasts";
import type { Checklist } from "./checklist";
import { CheckedItem, MAX_ITEM_CHARACTERS, OwnItem } from "./ItemView";

/** Empties the field for the next item, and gives the text back if it is refused. */
async function addFrom(field: HTMLInputElement, checklist: Checklist): Promise<void> {
  const text = field.value.trim();
  if (!text) return;
  field.value = "";
  await checklist.add(text).catch((error: unknown) => {
    field.value ||= text;
    throw error;
  });
}

export function ChecklistPane({ checklist }: { checklist: Checklist }) {
  const field = useRef<HTMLInputElement>(null);
  const items = checklist.items.value;
  const done = items.filter(({ status }) => status === "done").length;
  const remove = (item: Item) => {
    field.current?.focus();
    return checklist.remove(item);
  };
  return (
    <section class="checklist" aria-label="Checklist">
      <div class="pane-bar">
        <h2>Checklist</h2>
        {items.length > 0 && <Tally done={done} total={items.length} />}
      </div>
      <div class="checklist-body">
        <Sortable
          class="items"
          label="Items"
          items={items}
          keyOf={({ id }) => id}
          onMove={(from, to) => checklist.move(from, to)}
        >
          {(item, index, moveBy) =>
            item.checked ? (
              <CheckedItem item={item} />
            ) : (
              <OwnItem {...{ checklist, item, index, moveBy }} remove={() => remove(item)} />
            )
          }
        </Sortable>
        <label class="item-adder">
          <Icon name="plus" />
          <input
            ref={field}
            aria-label="Add an item"
            placeholder="Add a step of your own"
            maxLength={MAX_ITEM_CHARACTERS}
            onKeyDown={(event) => {
              const { currentTarget } = event;
              dispatchKey(event, { Enter: () => attempt(() => addFrom(currentTarget, checklist)) });
            }}
          />
        </label>
      </div>
    </section>
  );
}
