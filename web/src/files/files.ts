import { signal } from "@preact/signals";
import { api } from "../api/routes";
import type { FileEntry, Place } from "../api/types";
import { download } from "../base/download";
import { Queue } from "../base/queue";
import { draftedNames, draftSlots, readDraft } from "../saving/draft";
import { go, route, sessionAddress } from "../shell/route";
import { uncoverCentre } from "../workspace/panes";
import type { Upload } from "./delivery";
import { draftKey, OpenFile } from "./openFile";

/** No file has this hash, so to replace it is to make a file only where there is none. */
const NO_HASH = "none";

/** A session's files, and the tabs of those that are open. */
export class Files {
  readonly entries = signal<FileEntry[]>([]);
  readonly tabs = signal<OpenFile[]>([]);

  private readonly listings = new Queue();
  private listed = false;

  constructor(private readonly sessionId: string) {}

  refresh(): Promise<void> {
    return this.listings.add(async () => {
      this.entries.value = await api.files.list(this.sessionId);
      for (const name of draftedNames(draftKey(this.sessionId, ""))) {
        if (!this.listed && !this.find(name)) await this.revive(name);
        // Opening a file that has a draft is what saves the draft.
        if (this.find(name)) this.open(name);
      }
      this.listed = true;
      for (const tab of this.tabs.value) void tab.update(this.find(tab.name));
    });
  }

  find(name: string): FileEntry | undefined {
    return this.entries.value.find((entry) => entry.name === name);
  }

  tab(name: string | null): OpenFile | undefined {
    return this.tabs.value.find((tab) => tab.name === name);
  }

  open(name: string): OpenFile {
    const existing = this.tab(name);
    if (existing) return existing;
    const tab = new OpenFile(this.sessionId, name, (saved) => {
      this.entries.value = this.entries.value.map((entry) => (entry.name === name ? saved : entry));
    });
    this.tabs.value = [...this.tabs.value, tab];
    void tab.update(this.find(name));
    return tab;
  }

  show(name: string, place: Place = {}): void {
    this.open(name).focus.give(place);
    uncoverCentre();
    go(sessionAddress(this.sessionId, name));
  }

  async close(name: string): Promise<void> {
    await this.tab(name)?.text?.flush();
    this.dropTab(name);
  }

  async create(name: string, text = ""): Promise<void> {
    await this.refresh();
    if (this.find(name)) throw new Error(`There is already a file named \`${name}\`.`);
    await api.files.replace(this.sessionId, name, NO_HASH, new Blob([text]));
    await this.refresh();
    this.show(name);
  }

  /** `data.txt` gives `data-2.txt`, or the first such name that is free. */
  freeNameLike(name: string): string {
    for (let number = 2; ; number++) {
      const candidate = name.replace(/(\.[^./]+)?$/, `-${number}$&`);
      if (!this.find(candidate)) return candidate;
    }
  }

  async upload(uploads: Upload[]): Promise<void> {
    try {
      for (const { name, bytes } of uploads) await api.files.write(this.sessionId, name, bytes);
    } finally {
      await this.refresh();
    }
  }

  async rename(name: string, to: string): Promise<void> {
    if (to === name) return;
    await this.tab(name)?.text?.flush();
    await api.files.rename(this.sessionId, name, to);
    const wasShown = route.value.file === name;
    this.dropTab(name);
    await this.refresh();
    if (wasShown) this.show(to);
  }

  async remove(name: string): Promise<void> {
    // A save that came after the deletion would bring the file back.
    const text = this.tab(name)?.text;
    text?.discard();
    await text?.flush();
    await api.files.remove(this.sessionId, name);
    this.dropTab(name);
    await this.refresh();
  }

  /** The file with the latest edits. */
  async read(name: string): Promise<Blob> {
    await this.tab(name)?.text?.flush();
    return api.files.read(this.sessionId, name);
  }

  async download(name: string): Promise<void> {
    download(await this.read(name), name);
  }

  /** Brings back a file that was deleted while this browser held unsaved text of it. */
  private async revive(name: string): Promise<void> {
    const [slot = ""] = draftSlots(draftKey(this.sessionId, name));
    const bytes = new Blob([readDraft(slot)?.text ?? ""]);
    // If it is refused, as in a full session, the draft waits for the next time.
    await api.files.replace(this.sessionId, name, NO_HASH, bytes).catch(() => undefined);
    this.entries.value = await api.files.list(this.sessionId);
  }

  private dropTab(name: string): void {
    if (route.value.file === name) go(sessionAddress(this.sessionId));
    this.tabs.value = this.tabs.value.filter((tab) => tab.name !== name);
  }
}
