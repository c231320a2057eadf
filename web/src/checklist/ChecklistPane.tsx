import { useRef } from "preact/hooks";
import type { Item } from "../api/types";
import { dispatchKey } from "../base/keys";
import { LooseChecks } from "../checks/LooseChecks";
import { showIntake } from "../homework/IntakeForm";
import { HomeworkMenu, Overview } from "../homework/Overview";
import { Icon } from "../ui/Icon";
import { Prose } from "../ui/Prose";
import { Sortable } from "../ui/Sortable";
import { Tally } from "../ui/Tally";
import { attempt } from "../ui/toasts";
import type { Workspace } from "../workspace/workspace";
import type { Checklist } from "./checklist";
import { CheckedItem, MAX_ITEM_CHARACTERS, OwnItem } from "./ItemView";
import { landingOf, partName, rowsOf, type PartRow } from "./rows";

function countDone(items: Item[]): number {
  return items.filter(({ status }) => status === "done").length;
}

/** Empties the field for the next item, and gives the text back if it is refused. */
async function addFrom(field: HTMLInputElement, checklist: Checklist): Promise<void> {
  const text = field.value.trim();
  if (!text) return;
  field.value = "";
  await checklist.add({ text }).catch((error: unknown) => {
    field.value ||= text;
    throw error;
  });
  requestAnimationFrame(
    () => field.matches(":focus") && field.scrollIntoView({ block: "nearest" }),
  );
}

function PartHeading({ checklist, row }: { checklist: Checklist; row: PartRow }) {
  const { part, items, folded } = row;
  const done = countDone(items);
  const fold = (to: boolean) => () => checklist.foldPart(part, to);
  return (
    <h3 class="part">
      <button
        data-stop
        aria-expanded={!folded}
        title={part}
        onClick={fold(!folded)}
        onKeyDown={(event) =>
          dispatchKey(event, {
            ArrowLeft: fold(true),
            ArrowRight: fold(false),
            // A heading stays where its items are.
            "Alt-ArrowUp": () => undefined,
            "Alt-ArrowDown": () => undefined,
          })
        }
      >
        <Icon name="chevronDown" />
        <span class="clipped" dir="auto">
          <Prose text={partName(part)} />
        </span>
        <span class={done === items.length ? "part-count complete" : "part-count"}>
          {done} of {items.length}
        </span>
      </button>
    </h3>
  );
}

function Items({ workspace, afterLast }: { workspace: Workspace; afterLast: () => void }) {
  const { checklist } = workspace;
  const rows = rowsOf(checklist.items.value, checklist.foldedParts.value);
  const move = (from: number, to: number) => {
    const landing = landingOf(rows, from, to);
    return landing && checklist.move(landing.item, landing.position, landing.part);
  };
  const remove = (item: Item, index: number) => {
    const next = rows.slice(index + 1).find((row) => "item" in row && !row.item.checked);
    if (next) checklist.focus.give(next.key);
    else afterLast();
    return checklist.remove(item);
  };
  return (
    <Sortable
      class="items"
      label="Items"
      items={rows}
      keyOf={({ key }) => key}
      onMove={move}
      hold={checklist.hold}
    >
      {(row, index, moveBy) =>
        "part" in row ? (
          <PartHeading checklist={checklist} row={row} />
        ) : row.item.checked ? (
          <CheckedItem item={row.item} />
        ) : (
          <OwnItem
            workspace={workspace}
            item={row.item}
            moveUp={index > 0 ? () => moveBy(-1) : undefined}
            moveDown={index < rows.length - 1 ? () => moveBy(1) : undefined}
            remove={() => remove(row.item, index)}
          />
        )
      }
    </Sortable>
  );
}

export function ChecklistPane({ workspace }: { workspace: Workspace }) {
  const { checklist, homework } = workspace;
  const field = useRef<HTMLInputElement>(null);
  const items = checklist.items.value;
  const handout = homework?.handout.value;
  return (
    <section
      class={handout ? "checklist of-handout" : "checklist"}
      aria-label="Checklist"
      onKeyDown={(event) => dispatchKey(event, { Escape: () => workspace.returnToCode() })}
    >
      <div class="pane-bar">
        <h2>Checklist</h2>
        {items.length > 0 && <Tally done={countDone(items)} total={items.length} />}
        {homework && <HomeworkMenu workspace={workspace} homework={homework} />}
      </div>
      {homework && <Overview workspace={workspace} homework={homework} />}
      <div class="checklist-body">
        {handout && items.length === 0 && (
          <p class="checklist-empty">
            Hone found nothing in this handout that reads as a requirement. Add your own steps here.
          </p>
        )}
        <Items workspace={workspace} afterLast={() => field.current?.focus()} />
        <label class="item-adder">
          <Icon name="plus" />
          <input
            ref={field}
            dir="auto"
            aria-label="Add an item"
            placeholder="Add a step of your own"
            maxLength={MAX_ITEM_CHARACTERS}
            onKeyDown={(event) => {
              const { currentTarget } = event;
              dispatchKey(event, { Enter: () => attempt(() => addFrom(currentTarget, checklist)) });
            }}
          />
        </label>
        {homework && !handout && (
          <button class="item-adder" onClick={() => showIntake(homework, "handout")}>
            <Icon name="handout" />
            Make it from a handout
          </button>
        )}
        {homework && <LooseChecks workspace={workspace} homework={homework} />}
      </div>
    </section>
  );
}
