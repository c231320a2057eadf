import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Course, ExerciseSummary, Plan } from "../api/practiceTypes";
import { count } from "../base/format";
import {
  bankAddress,
  courseAddress,
  PRACTICE_ADDRESS,
  redirect,
  referenceAddress,
  route,
} from "../shell/route";
import { Disclosure } from "../ui/Disclosure";
import { Icon } from "../ui/Icon";
import { Prose } from "../ui/Prose";
import { Tally } from "../ui/Tally";
import { ExerciseList } from "./ExerciseList";
import { isSolved } from "./names";
import { SuggestionCard } from "./SuggestionCard";

/** A course with more units shows only a few, from the one that the learner has reached. */
const FEW_UNITS = 5;
const GLIMPSE_UNITS = 3;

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

/** The index of the first unit with something left to do, from `start` on if there is one. */
function unitReached(units: Unit[], start: number): number {
  const isLeft = ({ exercises }: Unit) => !exercises.every(isSolved);
  const onward = units.findIndex((unit, index) => index >= start && isLeft(unit));
  return onward < 0 ? units.findIndex(isLeft) : onward;
}

function CourseFoot({ course, isWhole }: { course: Course; isWhole: boolean }) {
  const isLong = course.units.length > FEW_UNITS;
  if (!isLong && !course.has_recaps) return null;
  return (
    <footer>
      {isLong && (
        <Disclosure
          label={`All ${course.units.length} units`}
          open={isWhole}
          onToggle={(open) => redirect(open ? courseAddress(course.id) : PRACTICE_ADDRESS)}
        />
      )}
      {course.has_recaps && (
        <a class="link" href={referenceAddress(course.id)}>
          Quick reference
        </a>
      )}
    </footer>
  );
}

interface CourseProps extends Pick<Plan, "place"> {
  course: Course;
  bank: Map<string, ExerciseSummary>;
}

/** Only in the course that the learner is in does a unit start unfolded. */
function CourseView({ course, bank, place }: CourseProps) {
  const units = course.units.map(({ title, exercises }) => ({
    title,
    exercises: exercises.flatMap((id) => bank.get(id) ?? []),
  }));
  const isHere = place?.course_id === course.id;
  const reached = unitReached(units, isHere ? place.unit - 1 : 0);
  const isWhole = route.value.query.get("course") === course.id;
  const first = Math.max(0, Math.min(reached, units.length - GLIMPSE_UNITS));
  const isShown = (index: number) =>
    isWhole || units.length <= FEW_UNITS || (index >= first && index < first + GLIMPSE_UNITS);

  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (isWhole) box.current?.scrollIntoView();
  }, [isWhole]);
  return (
    <section ref={box} class="panel course" aria-label={course.title}>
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
        {units.map(
          (unit, index) =>
            isShown(index) && (
              <UnitView
                key={index}
                unit={unit}
                number={index + 1}
                current={isHere && index === reached}
              />
            ),
        )}
      </ol>
      <CourseFoot course={course} isWhole={isWhole} />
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
            <CourseView key={course.id} course={course} bank={bank} place={plan.place} />
          ))}
        </div>
      </section>
    </>
  );
}
