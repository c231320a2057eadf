import { useRef } from "preact/hooks";
import type { AfterPass, Source } from "../api/practiceTypes";
import { useCue } from "../base/cue";
import { LANGUAGES } from "../base/languages";
import { Listing } from "../editor/Code";
import { CONFIDENCES, LEVEL_NAMES } from "../practice/names";
import { SuggestionCard } from "../practice/SuggestionCard";
import { LevelMeter } from "../progress/LevelMeter";
import type { SavedText } from "../saving/savedText";
import { SaveTrouble } from "../saving/SaveTrouble";
import { unsaved } from "../saving/unsaved";
import { PRACTICE_ADDRESS, PROGRESS_ADDRESS } from "../shell/route";
import { Icon } from "../ui/Icon";
import { Prose } from "../ui/Prose";
import { Switch } from "../ui/Switch";
import type { Practice } from "./practice";

const MAX_REFLECTION_CHARACTERS = 5000;

function Mastery({ changes }: { changes: AfterPass["mastery"] }) {
  return (
    <ul class="changes" aria-label="Mastery">
      {changes.map(({ concept, title, before, after }) => (
        <li key={concept}>
          <span class="clipped">{title}</span>
          <LevelMeter level={after} />
          <span class="muted">
            {before !== after && (
              <>
                {LEVEL_NAMES[before]} <Icon name="arrowRight" />
                <span class="spoken"> to</span>{" "}
              </>
            )}
            <strong>{LEVEL_NAMES[after]}</strong>
            {before === after && ", as before"}
          </span>
        </li>
      ))}
    </ul>
  );
}

function Reflection({ question, text }: { question: string; text: SavedText }) {
  return (
    <>
      <label class="field">
        <span>
          <Prose text={question} />
        </span>
        <textarea
          rows={2}
          placeholder="A sentence or two, for yourself"
          maxLength={MAX_REFLECTION_CHARACTERS}
          value={text.text.value}
          onInput={(event) => text.edit(event.currentTarget.value)}
          onBlur={() => void unsaved.flush()}
        />
      </label>
      <SaveTrouble text={text} />
    </>
  );
}

function Solution({ name, source }: { name: string; source: Source }) {
  return (
    <div>
      <h3>
        {name} <span class="muted">{LANGUAGES[source.language].name}</span>
      </h3>
      <Listing {...source} label={name} />
    </div>
  );
}

function Onward({ next, stretch }: AfterPass) {
  if (!next && !stretch) {
    return (
      <p class="muted">
        Nothing more is waiting for you.{" "}
        <a class="link" href={PRACTICE_ADDRESS}>
          Back to Practice
        </a>
      </p>
    );
  }
  return (
    <div class="suggestions">
      {next && <SuggestionCard suggestion={next} label="Next step" leads />}
      {stretch && <SuggestionCard suggestion={stretch} />}
    </div>
  );
}

/** What follows a pass. */
export function Debrief({ practice, after }: { practice: Practice; after: AfterPass }) {
  const { title, note, mastery, question, confidence, solution } = after;
  const cell = practice.answer.value;
  const theirs = cell?.isCode && {
    language: cell.type.value.language,
    code: cell.content.text.value,
  };
  const head = useRef<HTMLDivElement>(null);
  const onward = useRef<HTMLDivElement>(null);
  // Both, where there is room, and otherwise the head.
  useCue(practice.debriefReveal, () => {
    for (const part of [onward, head]) part.current?.scrollIntoView({ block: "nearest" });
  });
  return (
    <section class="debrief panel" aria-label="After the pass">
      <div ref={head}>
        <div class="section-head">
          <h2>{title}</h2>
          <a class="link" href={PROGRESS_ADDRESS}>
            See your progress
          </a>
        </div>
        <p class="muted">{note}</p>
        {mastery.length > 0 && <Mastery changes={mastery} />}
      </div>
      <div>
        {practice.reflection && <Reflection question={question} text={practice.reflection} />}
        <div class="confidence">
          <span aria-hidden="true">Could you do one like it next week?</span>
          <Switch
            label="Could you do one like it next week?"
            choices={CONFIDENCES}
            chosen={confidence}
            onChoose={(value) => practice.rate(value)}
          />
        </div>
      </div>
      <div ref={onward}>
        <Onward {...after} />
      </div>
      {solution && theirs && (
        <div class="solutions">
          <Solution name="Your solution" source={theirs} />
          <Solution name="Reference solution" source={solution} />
        </div>
      )}
    </section>
  );
}
