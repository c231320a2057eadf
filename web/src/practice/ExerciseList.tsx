import type { ExerciseSummary, Standing } from "../api/practiceTypes";
import { exerciseAddress } from "../shell/route";
import { Icon, type IconName } from "../ui/Icon";
import { conceptName, DIFFICULTY_NAMES, kindName, STANDING_NAMES } from "./names";

const STANDING_ICONS: Record<Standing, IconName> = {
  new: "circle",
  attempted: "circleHalf",
  assisted: "circleCheck",
  solved: "check",
};

function Row({ exercise, concepts }: { exercise: ExerciseSummary; concepts: string[] }) {
  const { id, title, difficulty, status } = exercise;
  return (
    <li class="row">
      <a class="row-main exercise" href={exerciseAddress(id)}>
        <span
          class={`standing ${status}`}
          role="img"
          aria-label={STANDING_NAMES[status]}
          title={STANDING_NAMES[status]}
        >
          <Icon name={STANDING_ICONS[status]} />
        </span>
        <span class="clipped exercise-title">{title}</span>
        {exercise.generated && <span class="badge generated">Generated</span>}
        <span class="clipped exercise-concepts">{concepts.map(conceptName).join(", ")}</span>
        <span class="row-fact exercise-kind">{kindName(exercise)}</span>
        <span class={`row-fact difficulty ${difficulty}`}>{DIFFICULTY_NAMES[difficulty]}</span>
      </a>
    </li>
  );
}

export function ExerciseList({
  exercises,
  label,
}: {
  exercises: ExerciseSummary[];
  label: string;
}) {
  // What every row of several would say tells nothing.
  const isTelling = (concept: string) =>
    exercises.length === 1 || !exercises.every(({ concepts }) => concepts.includes(concept));
  return (
    <ul class="exercises" aria-label={label}>
      {exercises.map((exercise) => (
        <Row key={exercise.id} exercise={exercise} concepts={exercise.concepts.filter(isTelling)} />
      ))}
    </ul>
  );
}
