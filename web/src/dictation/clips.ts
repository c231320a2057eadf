import type { Block } from "./microphone";

export interface Clip {
  wav: Blob;
  /** As `performance.now()` tells it. */
  began: number;
}

/** Divides what the microphone hears into the clips that are sent to Hone. */
export interface Cutter {
  /** Gives a clip when this block completes one. */
  add(block: Block): Clip | null;
  /** What is left, after which it starts afresh. */
  rest(): Clip | null;
}

function secondsOf(blocks: Block[]): number {
  return blocks.length * (blocks[0]?.seconds ?? 0);
}

/** Typed arrays are little-endian, as WAV is, wherever browsers run. */
function clipOf(blocks: Block[]): Clip | null {
  const [first] = blocks;
  if (!first) return null;
  const size = blocks.length * first.samples.byteLength;
  const [pcm, channels, bytes] = [1, 1, Int16Array.BYTES_PER_ELEMENT];
  const wav = new Blob([
    ...["RIFF", Uint32Array.of(36 + size), "WAVE"],
    ...["fmt ", Uint32Array.of(16), Uint16Array.of(pcm, channels)],
    ...[Uint32Array.of(first.rate, first.rate * bytes), Uint16Array.of(bytes, 8 * bytes)],
    ...["data", Uint32Array.of(size), ...blocks.map(({ samples }) => samples)],
  ] as BlobPart[]);
  return { wav, began: first.time };
}

const MAX_WHOLE_SECONDS = 300;
const MAX_WHOLE_BYTES = 60e6;

/** One clip of everything, up to the limit. */
export class Whole implements Cutter {
  private readonly blocks: Block[] = [];

  add(block: Block): Clip | null {
    const bytes = this.blocks.push(block) * block.samples.byteLength;
    const isFull = secondsOf(this.blocks) >= MAX_WHOLE_SECONDS || bytes >= MAX_WHOLE_BYTES;
    return isFull ? this.rest() : null;
  }

  rest(): Clip | null {
    return clipOf(this.blocks.splice(0));
  }
}

const MIN_VOICE_LEVEL = 0.005;
/** How many times louder than the room a voice is. */
const VOICE_OVER_ROOM = 3;
const SECONDS = {
  /** The room is as loud as the quietest block in this long. */
  room: 3,
  lead: 0.5,
  pause: 1.2,
  /** Less is a click or a cough. */
  voice: 0.25,
  /** From here the first breath ends a clip. */
  long: 20,
  breath: 0.15,
  longest: 29,
};

/** A clip for each stretch of speech between pauses. */
export class Utterances implements Cutter {
  private readonly recent: Block[] = [];
  private readonly blocks: Block[] = [];
  private voiced = 0;
  private quiet = 0;

  add(block: Block): Clip | null {
    this.blocks.push(block);
    if (this.isVoice(block)) {
      this.voiced += block.seconds;
      this.quiet = 0;
    } else {
      this.quiet += block.seconds;
    }

    const length = secondsOf(this.blocks);
    if (!this.voiced) {
      if (length > SECONDS.lead) this.blocks.shift();
      return null;
    }
    const pause = length > SECONDS.long ? SECONDS.breath : SECONDS.pause;
    return this.quiet >= pause || length >= SECONDS.longest ? this.rest() : null;
  }

  rest(): Clip | null {
    const blocks = this.blocks.splice(0);
    const isSpeech = this.voiced >= SECONDS.voice;
    this.voiced = 0;
    return isSpeech ? clipOf(blocks) : null;
  }

  private isVoice(block: Block): boolean {
    this.recent.push(block);
    if (secondsOf(this.recent) > SECONDS.room) this.recent.shift();
    const room = Math.min(...this.recent.map(({ level }) => level));
    return block.level > Math.max(MIN_VOICE_LEVEL, room * VOICE_OVER_ROOM);
  }
}
