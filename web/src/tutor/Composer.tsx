import type { ReadonlySignal, Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { useCue, type Cue } from "../base/cue";
import { dispatchKey } from "../base/keys";
import { promptDictation, toggleDictation, type Target } from "../dictation/dictation";
import { DictateButton } from "../dictation/RecordButtons";
import { insertInField, spaced } from "../dictation/targets";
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
  /** The session that it is about, if any. */
  session?: string;
  placeholder: string;
  onSend: (question: string) => void;
  onLeave: () => void;
  /** Says what the tutor is looking at. */
  children: ComponentChildren;
}

export function Composer({ conversation, session, placeholder, onSend, onLeave, children }: Props) {
  const field = useRef<HTMLTextAreaElement>(null);
  const draft = conversation.draft.value;
  const answering = conversation.answering.value;

  const focus = () => field.current?.focus();
  const target: Target = {
    owner: conversation,
    name: "the tutor",
    session,
    insert(words) {
      if (field.current) insertInField(field.current, words);
      else conversation.draft.value += spaced(words, conversation.draft.value);
    },
  };

  useCue(conversation.composerFocus, focus);
  useCue(promptDictation, () => toggleDictation(target));
  useAutoHeight(field, draft);

  const send = () => {
    if (answering || !draft.trim()) return;
    conversation.draft.value = "";
    onSend(draft.trim());
  };
  const stop = () => {
    focus();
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
        <DictateButton target={target} onUse={focus} />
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
