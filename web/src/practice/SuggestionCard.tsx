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

interface Props {
  suggestion: Suggestion;
  /** Stands in for the kind of reason. */
  label?: string;
  leads?: boolean;
}

export function SuggestionCard({ suggestion, label, leads }: Props) {
  const { exercise_id, title, why, reason } = suggestion;
  return (
    <a class={`card suggestion ${leads ? "leading" : ""}`} href={exerciseAddress(exercise_id)}>
      <span class="card-head">
        <strong>{title}</strong>
        <span class="badge">{label ?? WHY_NAMES[why]}</span>
        <Icon name="arrowRight" />
      </span>
      <span class="muted">
        <Prose text={reason} />
      </span>
    </a>
  );
}
