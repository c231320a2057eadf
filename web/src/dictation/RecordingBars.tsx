import { useLayoutEffect } from "preact/hooks";
import { dispatchKey } from "../base/keys";
import { Button } from "../ui/Button";
import { Icon, Spinner } from "../ui/Icon";
import { Prose } from "../ui/Prose";
import { DICTATE_CHORD, dictation, THINK_ALOUD_CHORD, thinkingAloud } from "./dictation";
import type { Recording } from "./recording";

const METER_DECIBELS = 60;

interface Props {
  recording: Recording;
}

function Gauges({ recording }: Props) {
  const seconds = recording.seconds.value;
  const filled = Math.max(0, 1 + (20 * Math.log10(recording.level.value)) / METER_DECIBELS);
  return (
    <>
      <span role="timer">
        {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
      </span>
      <span class="recording-meter" style={{ "--filled": filled.toFixed(2) }} aria-hidden="true" />
    </>
  );
}

function headline({ phase, purpose, problem, destination }: Recording): string {
  switch (phase.value) {
    case "opening":
      return "Opening the microphone…";
    case "listening":
      return `Recording for ${purpose.name}${destination.value ? `, sent to ${destination.value}` : ""}`;
    case "failed":
      return problem.value;
    default:
      return "Transcribing. The microphone is off.";
  }
}

export function RecordingBar({ recording }: Props) {
  const { continuous } = recording.purpose;
  const phase = recording.phase.value;
  const [listening, failed] = [phase === "listening", phase === "failed"];
  const verb = continuous ? "Stop" : "Done";
  return (
    <section
      class={`recording-bar ${phase} ${continuous ? "continuous" : ""}`}
      aria-label={continuous ? "Thinking aloud" : "Dictation"}
      // The caret stays where the words are to go.
      onMouseDown={(event) => failed || event.preventDefault()}
    >
      {listening ? <span class="recording-light" /> : failed ? <Icon name="alert" /> : <Spinner />}
      <span role="status" class="recording-headline">
        <Prose text={headline(recording)} />
      </span>
      {listening && <Gauges recording={recording} />}
      <span class="recording-words clipped">{listening && recording.lastWords.value}</span>
      {!(listening && continuous) && <Button onClick={() => recording.discard()}>Discard</Button>}
      {/* One button stays here, so that a second click cannot land on Discard. */}
      {failed ? (
        <Button onClick={() => recording.send()}>Try again</Button>
      ) : (
        <Button
          icon="stop"
          label={`${verb} recording`}
          chord={continuous ? THINK_ALOUD_CHORD : DICTATE_CHORD}
          busy={!listening}
          onClick={() => recording.finish()}
        >
          {verb}
        </Button>
      )}
    </section>
  );
}

/** While a dictation listens, its keys go ahead of every other meaning. */
function onKey(event: KeyboardEvent): void {
  const recording = dictation.value;
  if (!recording || !["opening", "listening"].includes(recording.phase.value)) return;
  const finish = () => recording.finish();
  dispatchKey(event, {
    [DICTATE_CHORD]: finish,
    Enter: event.target instanceof HTMLTextAreaElement ? finish : undefined,
    Escape: () => recording.discard(),
  });
  if (event.defaultPrevented) event.stopPropagation();
}

/** Across the top of every page, for as long as there is a recording. */
export function RecordingBars() {
  useLayoutEffect(() => {
    addEventListener("keydown", onKey, true);
    return () => {
      removeEventListener("keydown", onKey, true);
      dictation.value?.discard();
      thinkingAloud.value?.discard();
    };
  }, []);
  return (
    <>
      {thinkingAloud.value && <RecordingBar recording={thinkingAloud.value} />}
      {dictation.value && <RecordingBar recording={dictation.value} />}
    </>
  );
}
