import { signal } from "@preact/signals";
import { api } from "../api/routes";
import type { Item, ItemChange } from "../api/types";
import { Queue } from "../base/queue";
import { moved } from "../ui/Sortable";
import { showToast } from "../ui/toasts";

/** A session's checklist. A change shows at once, and the server's word then replaces it. */
export class Checklist {
  readonly items = signal<Item[]>([]);

  private readonly requests = new Queue();
  private waiting = 0;

  constructor(private readonly sessionId: string) {}

  refresh(): Promise<void> {
    return this.send(() => Promise.resolve());
  }

  add(text: string): Promise<void> {
    return this.send(() => api.checklist.add(this.sessionId, { text }));
  }

  change({ id }: Item, change: ItemChange): Promise<void> {
    this.items.value = this.items.value.map((item) =>
      item.id === id ? { ...item, ...change } : item,
    );
    return this.send(() => api.checklist.change(id, change));
  }

  async move(from: number, position: number): Promise<void> {
    const item = this.items.value[from];
    this.items.value = moved(this.items.value, from, position);
    if (item) await this.change(item, { position });
  }

  async remove({ id, text, status, position }: Item): Promise<void> {
    this.items.value = this.items.value.filter((item) => item.id !== id);
    await this.send(() => api.checklist.remove(id));
    const restore = () => api.checklist.add(this.sessionId, { text, status, position });
    showToast({ text: "Item deleted", action: { label: "Undo", run: () => this.send(restore) } });
  }

  /** Lists the items only after the last request, or an earlier list would undo a later change. */
  private send(request: () => Promise<unknown>): Promise<void> {
    this.waiting++;
    return this.requests.add(async () => {
      try {
        await request();
      } finally {
        this.waiting--;
        const items = await api.checklist.list(this.sessionId);
        if (this.waiting === 0) this.items.value = items;
      }
    });
  }
}
