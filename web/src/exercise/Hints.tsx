import { useRef, useState } from "preact/hooks";
import type { PracticeState } from "../api/practiceTypes";
import { useCue } from "../base/cue";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Markdown } from "../ui/Markdown";
import type { Practice } from "./practice";

interface Props {
  practice: Practice;
  state: PracticeState;
}

/** The hint that the last check earned, or the offer of it. */
export function MistakeHint({ practice, state }: Props) {
  const note = useRef<HTMLDivElement>(null);
  const hint = state.grade?.hint;
  useCue(practice.mistakeHintFocus, () => note.current?.focus());

  if (state.mistake_hint_waits) {
    return (
      <div class="hint waiting">
        <Icon name="bulb" />
        <p>
          Hone recognises this mistake. <span class="muted">Its hint counts as help.</span>
        </p>
        <Button onClick={() => practice.takeMistakeHint()}>Show its hint</Button>
      </div>
    );
  }
  if (!hint) return null;
  return (
    <div ref={note} class="hint" role="note" aria-label="Hint for this mistake" tabIndex={-1}>
      <Icon name="bulb" />
      <Markdown text={hint} />
    </div>
  );
}

export function Hints({ practice, state }: Props) {
  const { hints, passed, exercise } = state;
  const latest = useRef<HTMLDivElement>(null);
  const [taking, setTaking] = useState(false);
  const left = passed ? 0 : exercise.hint_count - hints.length;

  useCue(practice.hintFocus, () => latest.current?.focus());

  const take = () => {
    setTaking(true);
    return practice.takeHint().finally(() => setTaking(false));
  };

  if (hints.length === 0 && left <= 0) return null;
  return (
    <section class="hints" aria-label="Hints">
      {hints.map((hint, index) => (
        <div
          key={index}
          ref={index === hints.length - 1 ? latest : undefined}
          class="hint"
          role="note"
          tabIndex={-1}
        >
          <Icon name="bulb" />
          <Markdown text={hint} />
          <span class="row-fact">
            Hint {index + 1} of {exercise.hint_count}
          </span>
        </div>
      ))}
      {left > 0 && (
        <div class="hint-offer">
          <Button icon="bulb" disabled={taking} onClick={take}>
            {hints.length === 0 ? "Show a hint" : "Show the next hint"}
          </Button>
          <span>{left} left. A hint counts as help, and so does asking the tutor.</span>
        </div>
      )}
    </section>
  );
}
