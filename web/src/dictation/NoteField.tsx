import { useEffect, useRef } from "preact/hooks";
import { dispatchKey } from "../base/keys";
import { DICTATE_CHORD, recordingFor, toggleDictation, type Target } from "./dictation";
import { DictateButton } from "./RecordButtons";
import { RecordingBar } from "./RecordingBars";
import { insertInField } from "./targets";

interface Props {
  label: string;
  initial: string;
  maxLength: number;
  session: string;
}

/** A dialog's field `text`. It has a bar of its own, since the page's is out of reach. */
export function NoteField({ label, initial, maxLength, session }: Props) {
  const field = useRef<HTMLTextAreaElement>(null);
  const recording = recordingFor(field);
  const target: Target = {
    owner: field,
    name: "this note",
    session,
    insert: (words) => field.current && insertInField(field.current, words),
  };
  useEffect(() => () => recordingFor(field)?.discard(), []);

  const keys = {
    "Mod-Enter": () => field.current?.form?.requestSubmit(),
    [DICTATE_CHORD]: () => toggleDictation(target),
  };
  return (
    <div class="note-field">
      <label class="field">
        {label}
        <textarea
          ref={field}
          name="text"
          rows={4}
          required
          maxLength={maxLength}
          defaultValue={initial}
          onKeyDown={(event) => dispatchKey(event, keys)}
        />
      </label>
      <DictateButton target={target} onUse={() => field.current?.focus()} />
      {recording && <RecordingBar recording={recording} />}
    </div>
  );
}
