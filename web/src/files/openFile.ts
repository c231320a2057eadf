import { signal } from "@preact/signals";
import { ApiError, hasCode, messageOf } from "../api/http";
import { api } from "../api/routes";
import type { FileEntry } from "../api/types";
import { Cue } from "../base/cue";
import { Queue } from "../base/queue";
import { sessionKey } from "../base/storage";
import type { Destination } from "../editor/places";
import { SavedText, type Snapshot } from "../saving/savedText";
import { decode, encode, type Format } from "./encoding";

const MAX_EDITABLE_BYTES = 1_000_000;
const PICTURE = /\.(png|jpe?g|gif|webp|bmp)$/i;

export type FileContent =
  | { kind: "loading" }
  | { kind: "text"; text: SavedText }
  | { kind: "picture"; bytes: Blob }
  | { kind: "download" | "failed"; reason: string };

export function draftKey(sessionId: string, name: string): string {
  return sessionKey(sessionId, "file", name);
}

function notEditable(message: string): ApiError {
  return new ApiError({ code: "not_editable", message });
}

/** A file that has a tab. */
export class OpenFile {
  readonly content = signal<FileContent>({ kind: "loading" });
  readonly focus = new Cue<Destination>();

  private format: Format = { byteOrderMark: false, crlf: false };
  private shownHash: string | null = null;
  private readonly loads = new Queue();

  constructor(
    private readonly sessionId: string,
    readonly name: string,
    private readonly onSaved: (entry: FileEntry) => void,
  ) {}

  get text(): SavedText | null {
    const content = this.content.value;
    return content.kind === "text" ? content.text : null;
  }

  /** Shows what the server holds, unless that is known to be shown already. */
  update(entry?: FileEntry): Promise<void> {
    return this.loads.add(async () => {
      if (entry && entry.hash === (this.text?.saved.value.version ?? this.shownHash)) return;
      try {
        await this.load();
        this.shownHash = entry?.hash ?? null;
      } catch (error) {
        if (this.text?.dirty.value) return;
        const kind = hasCode(error, "not_editable") ? "download" : "failed";
        this.content.value = { kind, reason: messageOf(error) };
      }
    });
  }

  private async load(): Promise<void> {
    if (PICTURE.test(this.name)) {
      this.content.value = { kind: "picture", bytes: await this.read() };
    } else if (this.text) {
      await this.text.sync();
    } else {
      const source = {
        key: draftKey(this.sessionId, this.name),
        load: () => this.loadText(),
        store: (snapshot: Snapshot, leaving: boolean) => this.storeText(snapshot, leaving),
      };
      this.content.value = { kind: "text", text: new SavedText(source, await this.loadText()) };
    }
  }

  private read(): Promise<Blob> {
    return api.files.read(this.sessionId, this.name);
  }

  private async entry(): Promise<FileEntry | undefined> {
    return (await api.files.list(this.sessionId)).find(({ name }) => name === this.name);
  }

  private async loadText(): Promise<Snapshot> {
    const entry = await this.entry();
    if (!entry) throw new Error("This session has no such file. It may have been deleted.");
    if (entry.size > MAX_EDITABLE_BYTES) throw notEditable("It is too large to edit here.");
    const decoded = decode(await (await this.read()).arrayBuffer());
    if (!decoded) throw notEditable("It is not UTF-8 text, so editing it here would damage it.");
    this.format = decoded.format;
    return { text: decoded.text, version: entry.hash };
  }

  private async storeText({ text, version }: Snapshot, leaving: boolean): Promise<string> {
    const bytes = encode(text, this.format);
    const entry = await api.files.replace(this.sessionId, this.name, `${version}`, bytes, leaving);
    this.onSaved(entry);
    return entry.hash;
  }
}
