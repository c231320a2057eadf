import { importFiles, isImport } from "../transfer/ImportDialog";
import { askToConfirm } from "../ui/dialogs";
import { showToast } from "../ui/toasts";
import type { Upload } from "./delivery";
import type { Files } from "./files";

/** Uploads, after asking if that would replace anything. */
export async function upload(files: Files, uploads: Upload[]): Promise<void> {
  // Another window may have made a file of the same name.
  await files.refresh();
  const taken = uploads.map(({ name }) => name).filter((name) => files.find(name));
  const run = async () => {
    await files.upload(uploads);
    if (!isImport({ files: uploads })) return;
    const action = { label: "Import as a session", run: () => importFiles(uploads) };
    showToast({ text: "Added to this session's files.", action });
  };
  if (taken.length === 0) {
    await run();
    return;
  }
  askToConfirm({
    title: taken.length === 1 ? "Replace this file?" : "Replace these files?",
    text: `This session already has ${taken.join(", ")}.`,
    verb: "Replace",
    run,
  });
}
