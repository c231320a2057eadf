/** A few hundredths of a second of sound, in one channel. */
export interface Block {
  samples: Int16Array;
  rate: number;
  seconds: number;
  /** From 0 to 1. */
  level: number;
  /** When it ended, as `performance.now()` tells it. */
  time: number;
}

/** The filters that are made for calls also take away parts of words. */
const UNFILTERED = { echoCancellation: false, noiseSuppression: false, autoGainControl: true };

const REFUSALS: Record<string, string> = {
  NotAllowedError:
    "The browser does not let Hone use the microphone. Allow it beside the address, and try again.",
  NotFoundError: "No microphone was found. Connect one, and try again.",
  NotReadableError: "The microphone cannot be opened. Another program may be using it.",
};

function blockOf(samples: Int16Array, rate: number): Block {
  const power = samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length;
  const level = Math.sqrt(power) / 0x8000;
  return { samples, rate, seconds: samples.length / rate, level, time: performance.now() };
}

interface Listener {
  hear: (block: Block) => void;
  /** The microphone was unplugged, or the permission withdrawn. */
  lose: () => void;
}

/** Keeps the microphone open until `signal` aborts, which it must even if this fails. */
export async function openMicrophone(listener: Listener, signal: AbortSignal): Promise<void> {
  const stream = await navigator.mediaDevices
    .getUserMedia({ audio: UNFILTERED })
    .catch((error: unknown) => {
      const { name, message } = error as DOMException;
      throw new Error(REFUSALS[name] ?? `The microphone cannot be opened: ${message}`);
    });
  // At the device's own rate, since Firefox connects a microphone to no other.
  const context = new AudioContext({ latencyHint: "playback" });
  const close = () => {
    for (const track of stream.getTracks()) track.stop();
    void context.close();
  };
  if (signal.aborted) {
    close();
    return;
  }
  signal.addEventListener("abort", close);
  for (const track of stream.getTracks()) track.addEventListener("ended", listener.lose);

  await context.audioWorklet.addModule("/tap.js");
  const tap = new AudioWorkletNode(context, "tap", {
    channelCount: 1,
    channelCountMode: "explicit",
    numberOfOutputs: 0,
  });
  tap.port.onmessage = ({ data }: MessageEvent<Int16Array>) => {
    if (!signal.aborted) listener.hear(blockOf(data, context.sampleRate));
  };
  context.createMediaStreamSource(stream).connect(tap);
  await context.resume();
}
