// The checklist as it is drawn: its items, with a heading wherever another part begins.

import type { Item } from "../api/types";
import { moved } from "../ui/Sortable";

export interface PartRow {
  key: string;
  part: string;
  items: Item[];
  folded: boolean;
}

export type Row = PartRow | { key: string; item: Item };

export function partName(part: string): string {
  return part || "Other";
}

/** Items that come before any part need no heading. */
export function rowsOf(items: Item[], foldedParts: string[]): Row[] {
  const rows: Row[] = [];
  const runs = new Map<string, number>();
  let heading: PartRow | undefined;
  for (const item of items) {
    const { part } = item;
    if (part !== (heading?.part ?? "")) {
      runs.set(part, (runs.get(part) ?? 0) + 1);
      const key = `${runs.get(part) ?? 0} ${part}`;
      rows.push((heading = { key, part, items: [], folded: foldedParts.includes(part) }));
    }
    heading?.items.push(item);
    if (!heading?.folded) rows.push({ key: item.id, item });
  }
  return rows;
}

/** Where an item belongs once its row has been moved: in the part of the row above it. */
export function landingOf(rows: Row[], from: number, to: number) {
  const arranged = moved(rows, from, to);
  const above = arranged.slice(0, to);
  const row = arranged[to];
  if (!row || !("item" in row)) return null;
  const position = above.reduce(
    (sum, other) => sum + ("item" in other ? 1 : other.folded ? other.items.length : 0),
    0,
  );
  const part = above.findLast((other) => "part" in other)?.part ?? "";
  return { item: row.item, position, part };
}
