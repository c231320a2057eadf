import type { ReadonlySignal, Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { useCue, type Cue } from "../base/cue";
import { dispatchKey } from "../base/keys";
import { Button } from "../ui/Button";
import { useAutoHeight } from "../ui/useAutoHeight";

export const MAX_QUESTION_CHARACTERS = 20_000;

interface Props {
  conversation: {
    draft: Signal<string>;
    answering: ReadonlySignal<boolean>;
    composerFocus: Cue;
    cancel(): unknown;
  };
  placeholder: string;
  onSend: (question: string) => void;
  onLeave: () => void;
  /** Says what the tutor is looking at. */
  children: ComponentChildren;
}

export function Composer({ conversation, placeholder, onSend, onLeave, children }: Props) {
  const field = useRef<HTMLTextAreaElement>(null);
  const draft = conversation.draft.value;
  const answering = conversation.answering.value;

  useCue(conversation.composerFocus, () => field.current?.focus());
  useAutoHeight(field, draft);

  const send = () => {
    if (answering || !draft.trim()) return;
    conversation.draft.value = "";
    onSend(draft.trim());
  };
  const stop = () => {
    field.current?.focus();
    return conversation.cancel();
  };

  return (
    <div class="composer">
      <textarea
        ref={field}
        rows={2}
        aria-label="Question for the tutor"
        placeholder={placeholder}
        maxLength={MAX_QUESTION_CHARACTERS}
        value={draft}
        onInput={(event) => (conversation.draft.value = event.currentTarget.value)}
        onKeyDown={(event) => dispatchKey(event, { Enter: send, Escape: onLeave })}
      />
      <div class="composer-bar">
        <span class="subject">{children}</span>
        {answering ? (
          <Button look="plain" icon="stop" label="Stop the reply" onClick={stop} />
        ) : (
          <Button
            look="primary"
            icon="arrowUp"
            label="Send"
            chord="Enter"
            disabled={!draft.trim()}
            onClick={send}
          />
        )}
      </div>
    </div>
  );
}
