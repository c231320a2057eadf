// What src/notebook/rebuild.c does with events, for a page that has no Hone to ask.

import type { LogEvent, PastState } from "../../api/timelineTypes";
import type { Cell, FileEntry, Item, Run } from "../../api/types";

/** Counts code points. */
type Edit = [start: number, removed: number, inserted: string];

export interface Snapshot extends Pick<PastState, "mode" | "cells" | "checklist" | "files"> {
  deleted: Cell[];
  lastMessage?: string;
}

export const BEGINNING: Snapshot = {
  mode: "socratic",
  cells: [],
  deleted: [],
  checklist: [],
  files: [],
};

function applyEdit(text: string, [start, removed, inserted]: Edit): string {
  if (!/[\ud800-\udfff]/.test(text)) {
    return text.slice(0, start) + inserted + text.slice(start + removed);
  }
  return Array.from(text).toSpliced(start, removed, inserted).join("");
}

function without<T extends { id: string }>(list: T[], id: string): T[] {
  return list.filter((other) => other.id !== id);
}

function placed<T extends { id: string }>(list: T[], member: T, position = list.length): T[] {
  return without(list, member.id).toSpliced(position, 0, member);
}

function applyToCell(snapshot: Snapshot, cell: Cell, { seq, type, payload }: LogEvent): Snapshot {
  const { cells, deleted } = snapshot;
  const change = (members: Partial<Cell>) => {
    const swap = (other: Cell) => (other === cell ? { ...cell, ...members } : other);
    return { ...snapshot, cells: cells.map(swap), deleted: deleted.map(swap) };
  };
  switch (type) {
    case "cell_edited": {
      const { edit, language, kind } = payload as Cell & { edit: Edit };
      return change({ content: applyEdit(cell.content, edit), language, kind, revision: seq });
    }
    case "run_finished":
      return change({ last_run: payload as Run });
    case "cell_moved":
    case "cell_restored":
      return {
        ...snapshot,
        cells: placed(cells, cell, payload.position),
        deleted: without(deleted, cell.id),
      };
    case "cell_deleted":
      return { ...snapshot, cells: without(cells, cell.id), deleted: [...deleted, cell] };
    default:
      return snapshot;
  }
}

export function applyEvent(snapshot: Snapshot, event: LogEvent): Snapshot {
  const { seq, type, payload } = event;
  const { cells, deleted, checklist, files } = snapshot;
  const otherFiles = () => files.filter(({ name }) => name !== payload.name);
  switch (type) {
    case "mode_changed":
      return { ...snapshot, mode: payload.mode ?? snapshot.mode };
    case "tutor_asked":
    case "tutor_replied":
      return { ...snapshot, lastMessage: payload.message_id };
    case "file_written": {
      const byName = (one: FileEntry, other: FileEntry) => (one.name < other.name ? -1 : 1);
      return { ...snapshot, files: [...otherFiles(), payload as FileEntry].sort(byName) };
    }
    case "file_deleted":
      return { ...snapshot, files: otherFiles() };
    case "item_added":
    case "item_changed":
    case "item_moved":
    case "item_restored":
      return { ...snapshot, checklist: placed(checklist, payload as Item, payload.position) };
    case "item_deleted":
      return { ...snapshot, checklist: without(checklist, (payload as Item).id) };
    case "cell_added": {
      const cell = { ...payload, id: payload.cell_id, revision: seq, last_run: null } as Cell;
      return { ...snapshot, cells: placed(cells, cell, payload.position) };
    }
    default: {
      const isSubject = ({ id }: Cell) => id === payload.cell_id;
      const cell = cells.find(isSubject) ?? deleted.find(isSubject);
      return cell ? applyToCell(snapshot, cell, event) : snapshot;
    }
  }
}
