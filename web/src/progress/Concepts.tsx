import { useState } from "preact/hooks";
import type { Concept, MetLevel, Progress } from "../api/practiceTypes";
import { count, dayFromNow } from "../base/format";
import { LEVEL_NAMES } from "../practice/names";
import { SuggestionCard } from "../practice/SuggestionCard";
import { bankAddress } from "../shell/route";
import { Disclosure } from "../ui/Disclosure";
import { LevelMeter, MET_LEVELS } from "./LevelMeter";

const MEANINGS: Record<MetLevel, string> = {
  fragile: "Begun, but not yet firm",
  with_hints: "Solved with help",
  alone: "Written without help",
  can_transfer: "Solved alone in different problems",
};

function ConceptLinks({ concepts, label }: { concepts: Concept[]; label: string }) {
  return (
    <ul class="chips" aria-label={label}>
      {concepts.map(({ id, title }) => (
        <li key={id}>
          <a href={bankAddress({ concept: id })}>{title}</a>
        </li>
      ))}
    </ul>
  );
}

export function Reviews({ progress: { concepts, next } }: { progress: Progress }) {
  const due = concepts.filter(({ is_due }) => is_due);
  const [soonest] = concepts
    .flatMap(({ title, due: time }) => (time ? { title, time } : []))
    .sort((a, b) => Date.parse(a.time) - Date.parse(b.time));
  const reviews = next.filter(({ why }) => why === "review");
  return (
    <section aria-label="Reviews due">
      <h2>Reviews due</h2>
      {due.length === 0 ? (
        <p class="panel vacant">
          {soonest
            ? `None today. The next is ${soonest.title}, ${dayFromNow(soonest.time)}.`
            : "None yet. A concept comes back for review some days after you solve it."}
        </p>
      ) : (
        <div class="stack">
          <ConceptLinks concepts={due} label="Concepts to review" />
          <div class="suggestions">
            {reviews.map((review, index) => (
              <SuggestionCard key={review.exercise_id} suggestion={review} leads={!index} />
            ))}
          </div>
        </div>
      )}
    </section>
  );
}

function ConceptRow({ concept }: { concept: Concept }) {
  const { id, title, level, solved_alone, solved_with_help, exercise_count, due, is_due } = concept;
  return (
    <tr>
      <th scope="row">
        <a href={bankAddress({ concept: id })}>{title}</a>
      </th>
      <td>
        <span class="level">
          <LevelMeter level={level} />
          {LEVEL_NAMES[level]}
        </span>
      </td>
      <td class="optional number">{solved_alone}</td>
      <td class="optional number">{solved_with_help}</td>
      <td class="optional number">{exercise_count}</td>
      <td class={is_due ? "review due" : "review"}>
        {is_due ? "due now" : due && dayFromNow(due)}
      </td>
    </tr>
  );
}

export function Concepts({ concepts }: { concepts: Concept[] }) {
  const [unmetShown, setUnmetShown] = useState(false);
  const met = MET_LEVELS.flatMap((level) => concepts.filter((concept) => concept.level === level));
  const unmet = concepts.filter(({ level }) => level === "not_met");
  return (
    <section aria-label="Concepts">
      <h2>Concepts, the weakest first</h2>
      <div class="panel concepts">
        <table hidden={met.length === 0}>
          <thead>
            <tr>
              <th>Concept</th>
              <th>Mastery</th>
              <th class="optional number">Alone</th>
              <th class="optional number">With help</th>
              <th class="optional number">Exercises</th>
              <th class="review">Review</th>
            </tr>
          </thead>
          <tbody>
            {met.map((concept) => (
              <ConceptRow key={concept.id} concept={concept} />
            ))}
          </tbody>
        </table>
        {unmet.length > 0 && (
          <div class="unmet">
            <Disclosure
              label={`${count(unmet.length, "concept")} not met yet`}
              open={unmetShown}
              onToggle={setUnmetShown}
            />
            {unmetShown && <ConceptLinks concepts={unmet} label="Concepts not met yet" />}
          </div>
        )}
      </div>
      <dl class="meanings">
        {MET_LEVELS.map((level) => (
          <div key={level}>
            <dt class="level">
              <LevelMeter level={level} />
              {LEVEL_NAMES[level]}
            </dt>
            <dd>{MEANINGS[level]}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
