import { signal, type Signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { messageOf } from "../api/http";
import { count } from "../base/format";
import { picked, useFileDrop, type Delivery, type Upload } from "../files/delivery";
import { go, sessionAddress } from "../shell/route";
import { Button } from "../ui/Button";
import { closeDialog, Dialog, showDialog } from "../ui/dialogs";
import { Icon, Spinner } from "../ui/Icon";
import { Notice } from "../ui/Notice";
import { attempt, showToast } from "../ui/toasts";
import { importFile, type Imported } from "./api";

/** Of one file's sessions; Home lists the rest. */
const MAX_LISTED = 8;

/** Grows with each file that has been imported, so that a list of sessions can follow. */
export const importCount = signal(0);

/** A browser numbers a second download, as in `sums.hone (1).json`. */
export function isImportable(name: string): boolean {
  return /\.(ipynb|hone\b[^./]*\.json)$/i.test(name);
}

/** In a folder or beside other files, a notebook is one of an assignment's starter files. */
export function isImport({ files, folder }: Delivery): boolean {
  return folder === undefined && files.every(({ name }) => isImportable(name));
}

interface Entry {
  file: Upload;
  /** What came of it, or why it was refused; null until then. */
  outcome: Signal<Imported | string | null>;
}

function Outcome({ outcome }: { outcome: Imported | string }) {
  if (typeof outcome === "string") return <Notice tone="error" text={outcome} />;
  const { sessions, notes } = outcome;
  return (
    <>
      {sessions.slice(0, MAX_LISTED).map(({ id, title, cell_count }) => (
        <div key={id} class="row">
          <a class="row-main" href={sessionAddress(id)} onClick={closeDialog}>
            <Icon name="arrowRight" />
            <span class="clipped">{title}</span>
            <span class="row-fact">{count(cell_count, "cell")}</span>
          </a>
        </div>
      ))}
      {sessions.length > MAX_LISTED && <p>Home lists {sessions.length - MAX_LISTED} more.</p>}
      {notes.map((note, index) => (
        <Notice key={index} text={note} />
      ))}
    </>
  );
}

function ImportDialog({ entries, onClose }: { entries: Entry[]; onClose: () => void }) {
  // Or the page under the dialog would take a drop, and begin a second import.
  useFileDrop(() => undefined);
  const outcomes = entries.map(({ outcome }) => outcome.value);
  const sessions = outcomes.flatMap((each) =>
    typeof each === "string" ? [] : (each?.sessions ?? []),
  );
  const waiting = outcomes.includes(null);
  const verdict = sessions.length
    ? `Imported ${count(sessions.length, "session")}. No code was run.`
    : "Nothing was imported.";
  return (
    <Dialog title="Import" onClose={onClose}>
      <p role="status">{waiting ? "Importing. This runs no code." : verdict}</p>
      <ul class="imports" aria-label="Files">
        {entries.map(({ file, outcome: { value } }, index) => (
          <li key={index}>
            <div class="section-head">
              <strong class="clipped">{file.name}</strong>
              {value === null && <Spinner />}
            </div>
            {value !== null && <Outcome outcome={value} />}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

/** Each file is taken whole or not at all. Closing the dialog leaves out those not yet begun. */
export async function importFiles(files: Upload[]): Promise<void> {
  const entries: Entry[] = files.map((file) => ({ file, outcome: signal(null) }));
  const closing = new AbortController();
  showDialog(<ImportDialog entries={entries} onClose={() => closing.abort()} />);
  for (const { file, outcome } of entries) {
    const result = (outcome.value = await importFile(file).catch(messageOf));
    const refused = typeof result === "string";
    if (!refused) importCount.value++;
    if (closing.signal.aborted) {
      showToast({ text: refused ? result : `Imported \`${file.name}\`.`, failure: refused });
      return;
    }
    // With one session and nothing to say of it, the dialog would only be in the way.
    const [only, ...others] = refused || result.notes.length > 0 ? [] : result.sessions;
    if (only && others.length === 0 && files.length === 1) {
      closeDialog();
      go(sessionAddress(only.id));
      showToast({ text: "Imported. No code was run." });
    }
  }
}

export function ImportButton() {
  const field = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button look="quiet" icon="upload" onClick={() => field.current?.click()}>
        Import<span class="import-kinds"> a notebook or archive</span>
      </Button>
      <input
        ref={field}
        type="file"
        accept=".ipynb,.json"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          const arrival = picked(currentTarget);
          attempt(async () => importFiles((await arrival()).files));
        }}
      />
    </>
  );
}
