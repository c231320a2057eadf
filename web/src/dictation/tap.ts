// Runs on the browser's audio thread, and hands the microphone's samples to the page in blocks.

declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: typeof AudioWorkletProcessor): void;

const BLOCK_SAMPLES = 2048;

class Tap extends AudioWorkletProcessor {
  private readonly block = new Int16Array(BLOCK_SAMPLES);
  private filled = 0;

  process([input]: Float32Array[][]): boolean {
    for (const sample of input?.[0] ?? []) {
      this.block[this.filled++] = Math.max(-1, Math.min(sample, 1)) * 0x7fff;
      if (this.filled < BLOCK_SAMPLES) continue;
      this.port.postMessage(this.block);
      this.filled = 0;
    }
    return true;
  }
}

registerProcessor("tap", Tap);

export {};
