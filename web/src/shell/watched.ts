import { batch, signal } from "@preact/signals";
import { connection } from "../api/http";

const BUSY_POLL_MS = 700;

/** Something that Hone does in the background, whichever page is open. Polled only while busy. */
export class Watched<T> {
  private readonly state = signal<T | undefined>(undefined);
  private readonly failure = signal<unknown>(undefined);
  private timer: number | undefined;
  private round = 0;

  constructor(
    private readonly load: () => Promise<T>,
    private readonly isBusy: (value: T) => boolean,
    private readonly onChange: (now: T, before: T) => void,
  ) {}

  get value(): T | undefined {
    return this.state.value;
  }

  get error(): unknown {
    return this.failure.value;
  }

  /** Never fails. An answer that a later request has overtaken is dropped. */
  readonly reload = async (): Promise<void> => {
    const round = ++this.round;
    const before = this.state.peek();
    clearTimeout(this.timer);
    try {
      const now = await this.load();
      if (round !== this.round) return;
      batch(() => {
        this.state.value = now;
        this.failure.value = undefined;
      });
      if (before) this.onChange(now, before);
    } catch (error) {
      if (round !== this.round) return;
      this.failure.value = error;
    }
    const latest = this.state.peek();
    if (latest && this.isBusy(latest) && connection.peek() === "up") {
      this.timer = setTimeout(() => void this.reload(), BUSY_POLL_MS);
    }
  };

  /** Waits for a request that changes it, and shows what came of that even if it failed. */
  async change(request: Promise<unknown>): Promise<void> {
    await request.finally(this.reload);
  }
}
