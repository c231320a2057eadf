import type { Suggestion } from "../api/practiceTypes";
import { exerciseAddress } from "../shell/route";
import { Icon } from "../ui/Icon";
import { Prose } from "../ui/Prose";

const WHY_NAMES: Record<Suggestion["why"], string> = {
  review: "Review",
  weak: "Strengthen",
  resume: "Resume",
  new: "New",
  stretch: "Stretch",
};

/** A way into an exercise, with the reason for offering it. */
export function ExerciseCard(props: {
  id: string;
  title: string;
  label: string;
  reason: string;
  leads?: boolean;
}) {
  const { id, title, label, reason, leads } = props;
  return (
    <a class={`card suggestion ${leads ? "leading" : ""}`} href={exerciseAddress(id)}>
      <span class="card-head">
        <strong>{title}</strong>
        <span class="badge">{label}</span>
        <Icon name="arrowRight" />
      </span>
      <span class="muted">
        <Prose text={reason} />
      </span>
    </a>
  );
}

interface Props {
  suggestion: Suggestion;
  /** Stands in for the kind of reason. */
  label?: string;
  leads?: boolean;
}

export function SuggestionCard({ suggestion, label, leads }: Props) {
  const { exercise_id, title, why, reason } = suggestion;
  return (
    <ExerciseCard id={exercise_id} label={label ?? WHY_NAMES[why]} {...{ title, reason, leads }} />
  );
}
