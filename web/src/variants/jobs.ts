import { signal } from "@preact/signals";
import { hasCode } from "../api/http";
import { Queue } from "../base/queue";
import { exerciseAddress, go } from "../shell/route";
import { showToast } from "../ui/toasts";
import { variantsApi, type Job } from "./api";

const FIRST_POLL_MS = 150;
const POLL_MS = 1000;

/** An exercise's job. It is followed for as long as it runs, wherever the learner goes. */
class Watch {
  readonly job = signal<Job | null>(null);
  private onShow = false;
  private timer: number | undefined;
  /** So that an old answer never replaces a newer one. */
  private readonly requests = new Queue();

  constructor(private readonly id: string) {}

  /** Returns what to call when the job leaves the page. */
  show(): () => void {
    this.onShow = true;
    void this.poll();
    return () => (this.onShow = false);
  }

  start(sessionId: string, note: string): Promise<void> {
    return this.send(() => variantsApi.start(this.id, sessionId, note), FIRST_POLL_MS);
  }

  stop(): Promise<void> {
    return this.send(() => variantsApi.stop(this.id));
  }

  private async poll(): Promise<void> {
    try {
      await this.send(() => variantsApi.get(this.id));
    } catch (error) {
      // Hone's absence shows as the connection's state, and is waited out.
      if (hasCode(error, "away")) this.plan(POLL_MS);
      else this.job.value = null;
    }
  }

  private send(request: () => Promise<Job | null>, pause = POLL_MS): Promise<void> {
    return this.requests.add(async () => {
      const job = await request();
      if (job && !this.onShow && this.job.value?.state === "running") announce(job);
      this.job.value = job;
      this.plan(pause);
    });
  }

  private plan(pause: number): void {
    clearTimeout(this.timer);
    if (this.job.value?.state === "running") this.timer = setTimeout(() => void this.poll(), pause);
  }
}

function announce({ state, variant, nearest }: Job): void {
  const offer = variant ?? nearest;
  const action = offer
    ? {
        label: variant ? "Open" : "Open the nearest unsolved one",
        run: () => go(exerciseAddress(offer.exercise_id)),
      }
    : undefined;
  if (variant) showToast({ text: `A new problem is ready: ${variant.title}`, action });
  else if (state === "failed") showToast({ text: "No new problem was made.", action });
}

const watches = new Map<string, Watch>();

export function watchOf(exerciseId: string): Watch {
  const watch = watches.get(exerciseId) ?? new Watch(exerciseId);
  watches.set(exerciseId, watch);
  return watch;
}
