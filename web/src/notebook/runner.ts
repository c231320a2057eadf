import { Queue } from "../base/queue";
import { LiveRun } from "../output/liveRun";
import { unsaved } from "../saving/unsaved";
import type { CellModel } from "./cell";

/** Runs a session's cells in turn. Queueing here spares the browser's few connections. */
export class Runner {
  private readonly queue = new Queue();

  constructor(private readonly afterRun: (cell: CellModel, succeeded: boolean) => void) {}

  /** Runs the cells in order, and withdraws the rest at the first that does not succeed. */
  run(cells: CellModel[]): void {
    const batch = cells
      .filter((cell) => cell.isCode && !cell.isBlank && !cell.live.value)
      .map((cell) => {
        const live = new LiveRun(cell.id, () => (cell.live.value = null));
        cell.live.value = live;
        return { cell, live };
      });
    for (const [index, { cell, live }] of batch.entries()) {
      void this.queue.add(async () => {
        if (live.stopping.value) return;
        // The program may read any of the session's files, so all of them are saved first.
        const succeeded = await cell.execute(live, () => unsaved.flush());
        if (!succeeded) for (const later of batch.slice(index + 1)) later.live.stop();
        this.afterRun(cell, succeeded);
      });
    }
  }
}
