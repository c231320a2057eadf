import { signal } from "@preact/signals";
import { messageOf } from "../api/http";
import { go, settingsAddress } from "../shell/route";
import { showToast } from "../ui/toasts";
import { dictationApi } from "./api";
import type { Clip, Cutter } from "./clips";
import { openMicrophone, type Block } from "./microphone";

const MAX_WAITING_CLIPS = 20;

export interface Purpose {
  /** What the words are for, by which its button knows the recording as its own. */
  owner: object;
  /** Ends the sentence "Recording for …". */
  name: string;
  cutter: Cutter;
  /** Goes on after a clip. */
  continuous?: boolean;
  /** While this holds, what is said is for something else. */
  yields?: () => boolean;
  /** Resolves to the words, once they are in their place. */
  deliver: (clip: Clip, signal: AbortSignal) => Promise<string>;
}

/** One use of the microphone, from opening it to the last of its words. */
export class Recording {
  readonly phase = signal<"opening" | "listening" | "transcribing" | "failed" | "over">("opening");
  readonly level = signal(0);
  readonly seconds = signal(0);
  readonly lastWords = signal("");
  readonly problem = signal("");
  readonly destination = signal<string | undefined>(undefined);

  private readonly microphone = new AbortController();
  private readonly requests = new AbortController();
  /** The only copy of the sound. A clip leaves when its words have arrived. */
  private readonly waiting: Clip[] = [];
  private sending = false;
  private heard = 0;

  constructor(readonly purpose: Purpose) {
    this.open().catch((error: unknown) => {
      if (this.microphone.signal.aborted) return;
      this.discard();
      showToast({ text: messageOf(error), failure: true });
    });
  }

  /** Closes the microphone, and delivers what it heard. */
  finish(): void {
    if (this.phase.value === "opening") this.discard();
    if (this.phase.value !== "listening") return;
    this.closeMicrophone();
    this.send();
  }

  /** Also tries again after a failure. */
  send(): void {
    if (this.microphone.signal.aborted) this.phase.value = "transcribing";
    if (this.sending) return;
    this.deliverAll().catch((error: unknown) => {
      if (this.requests.signal.aborted) return;
      this.closeMicrophone();
      this.problem.value = messageOf(error);
      this.phase.value = "failed";
    });
  }

  discard(): void {
    this.closeMicrophone();
    this.requests.abort();
    this.waiting.length = 0;
    this.phase.value = "over";
  }

  private async open(): Promise<void> {
    const { available, problem = "", destination } = await dictationApi.load();
    if (this.microphone.signal.aborted) return;
    if (!available) {
      this.discard();
      const run = () => go(settingsAddress("speech"));
      showToast({ text: problem, failure: true, action: { label: "Settings", run } });
      return;
    }
    this.destination.value = destination;
    const lose = () => {
      showToast({ text: "The microphone has gone, so the recording has ended.", failure: true });
      this.finish();
    };
    await openMicrophone({ hear: (block) => this.hear(block), lose }, this.microphone.signal);
  }

  private closeMicrophone(): void {
    this.microphone.abort();
    const clip = this.purpose.cutter.rest();
    if (clip) this.waiting.push(clip);
  }

  private hear(block: Block): void {
    const { cutter, continuous, yields } = this.purpose;
    this.phase.value = "listening";
    this.level.value = block.level;
    this.seconds.value = Math.floor((this.heard += block.seconds));
    const clip = yields?.() ? cutter.rest() : cutter.add(block);
    if (!clip) return;

    if (this.waiting.push(clip) < MAX_WAITING_CLIPS && continuous) {
      this.send();
      return;
    }
    showToast({
      text: continuous
        ? "The speech model cannot keep up, so the recording has ended. A smaller one is quicker."
        : "That is as long as one recording can be.",
    });
    this.finish();
  }

  private async deliverAll(): Promise<void> {
    this.sending = true;
    try {
      for (let clip; (clip = this.waiting[0]); this.waiting.shift()) {
        const words = await this.purpose.deliver(clip, this.requests.signal);
        if (words) this.lastWords.value = words;
      }
    } finally {
      this.sending = false;
    }
    if (this.phase.value !== "transcribing") return;
    this.phase.value = "over";
    if (!this.lastWords.value) showToast({ text: "No speech was heard." });
  }
}
