import { useState } from "preact/hooks";
import type { Course, ExerciseSummary, Plan } from "../api/practiceTypes";
import { count } from "../base/format";
import { bankAddress } from "../shell/route";
import { Icon } from "../ui/Icon";
import { Prose } from "../ui/Prose";
import { Tally } from "../ui/Tally";
import { ExerciseList } from "./ExerciseList";
import { isSolved } from "./names";
import { SuggestionCard } from "./SuggestionCard";

interface Unit {
  title: string;
  exercises: ExerciseSummary[];
}

function Solved({ exercises }: Pick<Unit, "exercises">) {
  return <Tally done={exercises.filter(isSolved).length} total={exercises.length} />;
}

function UnitView({ unit, number, current }: { unit: Unit; number: number; current: boolean }) {
  const [open, setOpen] = useState(current);
  return (
    <li class="unit">
      <button class="unit-head" aria-expanded={open} onClick={() => setOpen(!open)}>
        <span class="unit-number">{number}</span>
        <span class="clipped">{unit.title}</span>
        <Solved exercises={unit.exercises} />
        <Icon name="chevronDown" />
      </button>
      {open && <ExerciseList exercises={unit.exercises} label={unit.title} />}
    </li>
  );
}

/** The first unit with something left to do starts unfolded. */
function CourseView({ course, bank }: { course: Course; bank: Map<string, ExerciseSummary> }) {
  const units = course.units.map(({ title, exercises }) => ({
    title,
    exercises: exercises.flatMap((id) => bank.get(id) ?? []),
  }));
  const current = units.find(({ exercises }) => !exercises.every(isSolved));
  return (
    <section class="panel course" aria-label={course.title}>
      <header>
        <h3>{course.title}</h3>
        <Solved exercises={units.flatMap(({ exercises }) => exercises)} />
        {course.summary && (
          <p class="muted">
            <Prose text={course.summary} />
          </p>
        )}
      </header>
      <ol>
        {units.map((unit, index) => (
          <UnitView key={index} unit={unit} number={index + 1} current={unit === current} />
        ))}
      </ol>
    </section>
  );
}

export function Courses({ plan, exercises }: { plan: Plan; exercises: ExerciseSummary[] }) {
  const bank = new Map(exercises.map((exercise) => [exercise.id, exercise]));
  const browse = (
    <a class="link" href={bankAddress()}>
      Browse {count(exercises.length, "exercise")}
    </a>
  );
  return (
    <>
      <section aria-label="Next">
        <h2>Next</h2>
        {plan.next.length === 0 && (
          <p class="panel vacant">Nothing is waiting: no review is due, and nothing new is left.</p>
        )}
        <div class="suggestions led">
          {plan.next.map((suggestion, index) => (
            <SuggestionCard key={suggestion.exercise_id} suggestion={suggestion} leads={!index} />
          ))}
        </div>
      </section>
      <section>
        <div class="section-head">
          <h2>Courses</h2>
          {browse}
        </div>
        <div class="stack">
          {plan.courses.length === 0 && <p class="panel vacant">No course is installed.</p>}
          {plan.courses.map((course) => (
            <CourseView key={course.id} course={course} bank={bank} />
          ))}
        </div>
      </section>
    </>
  );
}
