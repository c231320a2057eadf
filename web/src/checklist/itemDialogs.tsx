import { signal } from "@preact/signals";
import type { Item } from "../api/types";
import { CellChoices } from "../homework/CellChoices";
import type { Homework } from "../homework/homework";
import { Dialog, showDialog } from "../ui/dialogs";
import { Prose } from "../ui/Prose";
import type { Checklist } from "./checklist";
import { partName } from "./rows";

export function askForCells(homework: Homework, item: Item): void {
  const { notebook } = homework;
  const chosen = signal(item.cell_ids);
  const Choices = () => (
    <CellChoices
      notebook={notebook}
      label="Cells"
      chosen={chosen.value}
      onChange={(ids) => (chosen.value = ids)}
    />
  );
  const run = async () => {
    const cell_ids = notebook.cells.value
      .map(({ id }) => id)
      .filter((id) => chosen.value.includes(id));
    await homework.checklist.change(item, { cell_ids });
    void homework.checks.run();
  };
  showDialog(
    <Dialog title="Link to cells" submit={{ label: "Save", run }}>
      <p dir="auto">
        <Prose text={item.text} />
      </p>
      <Choices />
      <p>The item leads to these cells, and its checks run on them.</p>
    </Dialog>,
  );
}

/** Puts the item at the end of the part that is chosen. */
export function askForPart(checklist: Checklist, { id, part: present }: Item): void {
  const parts = [...new Set(checklist.items.value.map(({ part }) => part))];
  const run = (field: (name: string) => string) => {
    const part = field("part");
    const item = checklist.items.value.find((other) => other.id === id);
    const others = checklist.items.value.filter((other) => other !== item);
    return (
      item && checklist.move(item, others.findLastIndex((other) => other.part === part) + 1, part)
    );
  };
  showDialog(
    <Dialog
      title="Move to a part"
      submit={{ label: "Move", run }}
      onClose={() => checklist.focus.give(id)}
    >
      <label class="field">
        Part
        <select name="part">
          {parts
            .filter((part) => part !== present)
            .map((part) => (
              <option key={part} value={part}>
                {partName(part)}
              </option>
            ))}
        </select>
      </label>
    </Dialog>,
  );
}
