import { json } from "../api/http";
import type { SpeechState } from "../models/api";
import type { Clip } from "./clips";

interface Transcript {
  transcript: string;
}

export const dictationApi = {
  load: () => json<SpeechState>("POST", "/speech/load"),
  transcribe({ wav }: Clip, session: string | undefined, signal: AbortSignal) {
    const query = session ? `?session=${encodeURIComponent(session)}` : "";
    return json<Transcript>("POST", `/transcribe${query}`, wav, { signal });
  },
  thinkAloud({ wav, began }: Clip, session: string, signal: AbortSignal) {
    const path = `/sessions/${encodeURIComponent(session)}/think-aloud`;
    const ago = Math.round(performance.now() - began);
    return json<Transcript>("POST", `${path}?ago=${ago}`, wav, { signal });
  },
};
