import { useEffect, useState } from "preact/hooks";
import { askToConfirm } from "../ui/dialogs";
import { attempt } from "../ui/toasts";
import type { Files } from "./files";

/** Uploads, after asking if that would replace anything. */
export function upload(files: Files, uploads: File[]): void {
  const taken = uploads.map(({ name }) => name).filter((name) => files.find(name));
  const run = () => files.upload(uploads);
  if (taken.length === 0) {
    attempt(run);
    return;
  }
  askToConfirm({
    title: taken.length === 1 ? "Replace this file?" : "Replace these files?",
    text: `This session already has ${taken.join(", ")}.`,
    verb: "Replace",
    run,
  });
}

/** Takes files dropped anywhere in the window. Returns whether some are being held over it. */
export function useFileDrop(files: Files): boolean {
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    let depth = 0;
    const onDrag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      // Otherwise the browser would open the file, or an editor would paste it.
      event.preventDefault();
      event.stopPropagation();
      if (event.type === "dragenter") depth++;
      if (event.type === "dragleave") depth--;
      if (event.type === "drop") {
        depth = 0;
        upload(files, [...event.dataTransfer.files]);
      }
      setHovering(depth > 0);
    };
    const listening = new AbortController();
    for (const type of ["dragenter", "dragover", "dragleave", "drop"] as const) {
      addEventListener(type, onDrag, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, [files]);
  return hovering;
}
