import { computed, signal } from "@preact/signals";
import type { Growth } from "../api/growthTypes";
import { json, messageOf } from "../api/http";
import { Cue } from "../base/cue";
import type { CellModel } from "../notebook/cell";
import { unsaved } from "../saving/unsaved";

/** "How does it grow?" for one cell. It lasts until the page is left. */
export class Measurement {
  readonly open = signal(false);
  readonly measuring = signal(false);
  readonly growth = signal<Growth | null>(null);
  readonly failure = signal<string | null>(null);
  /** The expression in `n`, as it is being typed. */
  readonly draft = signal("");
  readonly reveal = new Cue();
  /** The expression that was last measured; empty where Hone made the inputs. */
  call = "";

  private readonly version = signal<number | null>(null);
  private name: string | undefined;
  private request: AbortController | null = null;

  readonly stale = computed(() => !!this.growth.value && !this.cell.isAt(this.version.value));

  constructor(private readonly cell: CellModel) {}

  /** Measures that function, on inputs of Hone's making unless there is a call. */
  measureFor(subject: { function?: string; call?: string }): Promise<void> {
    this.name = subject.function;
    this.draft.value = subject.call ?? "";
    return this.measure();
  }

  async measure(): Promise<void> {
    this.stop();
    const { signal } = (this.request = new AbortController());
    const call = this.draft.value.trim();
    this.open.value = this.measuring.value = true;
    this.failure.value = null;
    this.reveal.give();
    try {
      // The cell may use earlier cells and files, so all of them are saved first.
      await unsaved.flush();
      const version = Number(this.cell.content.saved.value.version);
      const body = {
        cell_id: this.cell.id,
        call: call || undefined,
        function: call ? undefined : this.name,
      };
      const growth = await json<Growth>("POST", "/growth", body, { signal });
      this.growth.value = growth;
      this.version.value = version;
      this.call = call;
      this.draft.value = call || (growth.needs?.suggestion ?? "");
    } catch (error) {
      if (!signal.aborted) this.failure.value = messageOf(error);
    } finally {
      if (!signal.aborted) {
        this.measuring.value = false;
        this.reveal.give();
      }
    }
  }

  stop(): void {
    this.request?.abort();
    this.measuring.value = false;
  }

  close(): void {
    this.stop();
    this.open.value = false;
  }
}

const measurements = new WeakMap<CellModel, Measurement>();

export function measurementOf(cell: CellModel): Measurement {
  const measurement = measurements.get(cell) ?? new Measurement(cell);
  measurements.set(cell, measurement);
  return measurement;
}
