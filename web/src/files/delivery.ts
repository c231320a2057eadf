// Files as the learner brings them: picked or dropped, loose or in folders.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { attempt } from "../ui/toasts";

/** As many as a session holds. It also ends the walk through a folder that was dropped by mistake. */
const MAX_FILES = 1000;

/** What an operating system, an editor or a tool leaves in a folder. */
const LITTER = /^(\.|(__MACOSX|__pycache__|node_modules|venv|Thumbs\.db|desktop\.ini)$)/i;

export interface Upload {
  /** With its folders, if it lay in any. */
  name: string;
  bytes: Blob;
}

export interface Delivery {
  files: Upload[];
  /** The folder that held them all. It is left out of their names. */
  folder?: string;
}

/** Reading it may take a while, and may fail. */
export type Arrival = () => Promise<Delivery>;

function admit(amount: number): void {
  if (amount > MAX_FILES)
    throw new Error(`That is more than ${MAX_FILES} files, which is all that a session holds.`);
}

function deliveryOf(files: Upload[]): Delivery {
  admit(files.length);
  if (files.length === 0) throw new Error("There are no files in that folder.");
  const folders = new Set(files.map(({ name }) => name.slice(0, name.indexOf("/") + 1)));
  const [prefix] = folders;
  if (!prefix || folders.size > 1) return { files };
  return {
    files: files.map(({ name, bytes }) => ({ name: name.slice(prefix.length), bytes })),
    folder: prefix.slice(0, -1),
  };
}

/** Takes what was chosen in a file field, and empties it for the next time. */
export function picked(field: HTMLInputElement): Arrival {
  const files = [...(field.files ?? [])]
    .map((file) => ({ name: file.webkitRelativePath || file.name, bytes: file }))
    .filter(
      ({ name }) =>
        !name
          .split("/")
          .slice(1)
          .some((step) => LITTER.test(step)),
    );
  field.value = "";
  return () => new Promise((resolve) => resolve(deliveryOf(files)));
}

async function* entriesOf(folder: FileSystemDirectoryEntry) {
  const reader = folder.createReader();
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (some.length === 0) return;
    yield* some.filter(({ name }) => !LITTER.test(name));
  }
}

async function walk(folders: FileSystemDirectoryEntry[], files: Upload[]): Promise<Delivery> {
  for (const folder of folders) {
    for await (const entry of entriesOf(folder)) {
      if (entry.isDirectory) {
        folders.push(entry as FileSystemDirectoryEntry);
      } else {
        const bytes = await new Promise<File>((...ends) =>
          (entry as FileSystemFileEntry).file(...ends),
        );
        files.push({ name: entry.fullPath.slice(1), bytes });
      }
      admit(Math.max(files.length, folders.length));
    }
  }
  return deliveryOf(files);
}

/** A drop's items are gone once its event has ended, so they are taken at once. */
function dropped({ items }: DataTransfer): Arrival {
  const folders: FileSystemDirectoryEntry[] = [];
  const files: Upload[] = [];
  for (const item of items) {
    const entry = item.webkitGetAsEntry();
    const file = item.getAsFile();
    if (entry?.isDirectory) folders.push(entry as FileSystemDirectoryEntry);
    else if (file) files.push({ name: file.name, bytes: file });
  }
  return () => walk(folders, files);
}

/** Of those that wait for a drop, the latest gets it: a dialog, before the page under it. */
const takers: object[] = [];

/** Takes files dropped anywhere in the window. Returns whether some are being held over it. */
export function useFileDrop(take: (arrival: Arrival) => unknown): boolean {
  const [hovering, setHovering] = useState(false);
  const taker = useRef(take);
  taker.current = take;
  useLayoutEffect(() => {
    let depth = 0;
    const onDrag = (event: DragEvent) => {
      const transfer = event.dataTransfer;
      if (!transfer?.types.includes("Files") || takers.at(-1) !== taker) return;
      // Otherwise the browser would open the file, or an editor would paste it.
      event.preventDefault();
      event.stopPropagation();
      if (event.type === "dragenter") depth++;
      if (event.type === "dragleave") depth--;
      if (event.type === "drop") {
        depth = 0;
        attempt(() => taker.current(dropped(transfer)));
      }
      setHovering(depth > 0);
    };
    const listening = new AbortController();
    for (const type of ["dragenter", "dragover", "dragleave", "drop"] as const) {
      addEventListener(type, onDrag, { capture: true, signal: listening.signal });
    }
    takers.push(taker);
    return () => {
      listening.abort();
      takers.splice(takers.indexOf(taker), 1);
    };
  }, []);
  return hovering;
}
