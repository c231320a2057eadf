import type { ExerciseSummary, Progress } from "../api/practiceTypes";
import { ago, count } from "../base/format";
import { CONFIDENCES } from "../practice/names";
import { exerciseAddress, sessionAddress } from "../shell/route";
import { Icon } from "../ui/Icon";
import { Prose } from "../ui/Prose";

const MAX_MISTAKES = 8;
const MAX_EXERCISES_NAMED = 3;

function Mistake({
  mistake,
  bank,
}: {
  mistake: Progress["mistakes"][number];
  bank: ExerciseSummary[];
}) {
  const where = bank.filter(({ id }) => mistake.exercises.includes(id));
  const unnamed = where.length - MAX_EXERCISES_NAMED;
  return (
    <li class="remark">
      <strong>
        <Prose text={mistake.title} />
      </strong>
      <span class="row-fact">
        {count(mistake.count, "time")} · {ago(mistake.last)}
      </span>
      <p>
        {where.slice(0, MAX_EXERCISES_NAMED).map(({ id, title }) => (
          <a key={id} class="link" href={exerciseAddress(id)}>
            {title}
          </a>
        ))}
        {unnamed > 0 && `and ${unnamed} more`}
      </p>
    </li>
  );
}

export function Mistakes({ progress, bank }: { progress: Progress; bank: ExerciseSummary[] }) {
  const recurring = progress.mistakes.filter((mistake) => mistake.count > 1);
  return (
    <section aria-label="Recurring mistakes">
      <h2>Recurring mistakes</h2>
      {recurring.length === 0 ? (
        <p class="panel vacant">No mistake has come up twice.</p>
      ) : (
        <ul class="panel">
          {recurring.slice(0, MAX_MISTAKES).map((mistake) => (
            <Mistake key={mistake.kind} mistake={mistake} bank={bank} />
          ))}
        </ul>
      )}
    </section>
  );
}

export function Reflections({ progress: { reflections } }: { progress: Progress }) {
  if (reflections.length === 0) return null;
  return (
    <section aria-label="Your reflections">
      <h2>Your reflections</h2>
      <ul class="panel">
        {reflections.map(({ time, title, confidence, reflection }, index) => {
          const rating = CONFIDENCES.find(({ value }) => value === confidence);
          return (
            <li key={index} class="remark">
              <strong>{title}</strong>
              <span class="row-fact">
                {rating && `Again next week? ${rating.name} · `}
                {ago(time)}
              </span>
              {reflection && <blockquote>{reflection}</blockquote>}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function Attempt({ attempt }: { attempt: Progress["recent"][number] }) {
  const { time, exercise_id, title, passed, unaided, is_repeat, session_id } = attempt;
  const how = is_repeat ? "again" : unaided ? "alone" : "with help";
  return (
    <li class="row">
      <a
        class={`row-main ${passed ? "tone-ok" : "tone-error"}`}
        href={session_id ? sessionAddress(session_id) : exerciseAddress(exercise_id)}
      >
        <Icon name={passed ? "check" : "close"} />
        <span class="clipped">{title}</span>
        <span class="row-fact">
          {passed ? `Passed ${how}` : "Failed"} · {ago(time)}
        </span>
      </a>
    </li>
  );
}

export function Recent({ progress: { recent } }: { progress: Progress }) {
  return (
    <section aria-label="Recent attempts">
      <h2>Recent attempts</h2>
      {recent.length === 0 ? (
        <p class="panel vacant">No answer has been checked yet.</p>
      ) : (
        <ul class="panel attempts">
          {recent.map((attempt, index) => (
            <Attempt key={index} attempt={attempt} />
          ))}
        </ul>
      )}
    </section>
  );
}
