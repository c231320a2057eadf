import { computed, signal } from "@preact/signals";
import { Cue } from "../base/cue";
import type { Workspace } from "../workspace/workspace";
import { dictationApi } from "./api";
import { Utterances, Whole } from "./clips";
import { Recording } from "./recording";

export const DICTATE_CHORD = "Mod-Shift-s";
export const THINK_ALOUD_CHORD = "Mod-Shift-a";

/** A text that can be dictated into. */
export interface Target {
  owner: object;
  name: string;
  /** Whose names Whisper should expect. */
  session?: string;
  insert: (words: string) => void;
}

const latest = {
  dictation: signal<Recording | null>(null),
  thinkingAloud: signal<Recording | null>(null),
};

function unlessOver(recording: Recording | null): Recording | null {
  return recording?.phase.value === "over" ? null : recording;
}

export const dictation = computed(() => unlessOver(latest.dictation.value));
export const thinkingAloud = computed(() => unlessOver(latest.thinkingAloud.value));

/** Asks the tutor's prompt to start or finish a dictation. */
export const promptDictation = new Cue();

/** The recording, of either kind, that is under way for this owner. */
export function recordingFor(owner: object): Recording | undefined {
  return (
    [dictation.value, thinkingAloud.value].find((one) => one?.purpose.owner === owner) ?? undefined
  );
}

/** One that has failed holds the learner's words, so a new one does not replace it. */
function moveOn(recording: Recording): void {
  if (recording.phase.value === "failed") recording.send();
  else recording.finish();
}

/** Starts a dictation, or finishes the one that is under way. */
export function toggleDictation({ owner, name, session, insert }: Target): void {
  if (dictation.value) {
    moveOn(dictation.value);
    return;
  }
  latest.dictation.value = new Recording({
    owner,
    name,
    cutter: new Whole(),
    async deliver(clip, signal) {
      const { transcript } = await dictationApi.transcribe(clip, session, signal);
      if (transcript) insert(transcript);
      return transcript;
    },
  });
}

export function toggleThinkingAloud({ id, timeline }: Workspace): void {
  if (thinkingAloud.value) {
    moveOn(thinkingAloud.value);
    return;
  }
  latest.thinkingAloud.value = new Recording({
    owner: timeline,
    name: "the timeline",
    cutter: new Utterances(),
    continuous: true,
    yields: () => dictation.value?.phase.value === "listening",
    async deliver(clip, signal) {
      const { transcript } = await dictationApi.thinkAloud(clip, id, signal);
      if (transcript && timeline.shown.value) void timeline.takeInAnnotations();
      return transcript;
    },
  });
}
