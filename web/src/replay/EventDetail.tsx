import type { LogEvent } from "../api/timelineTypes";
import { CaseBody } from "../grade/CaseView";
import { GradeView } from "../grade/GradeView";
import { Icon, type IconName } from "../ui/Icon";
import { Markdown } from "../ui/Markdown";

interface Remark {
  icon: IconName;
  title: string;
  text: string | null | undefined;
}

function remarkOf({
  type,
  payload: { text, note, reflection, diagnosis },
}: LogEvent): Remark | null {
  switch (type) {
    case "practice_hinted":
    case "practice_mistake_hinted":
      return { icon: "bulb", title: "Hint", text };
    case "practice_diagnosed":
    case "homework_diagnosed":
      return { icon: "search", title: "Search for the fault", text: diagnosis?.summary };
    case "practice_passed":
      return { icon: "circleCheck", title: "Passed", text: note };
    case "practice_reflected":
      return { icon: "note", title: "Reflection", text: reflection };
    default:
      return null;
  }
}

/** What an event showed that is no part of the state: a grade, a hint or a clue. Or else null. */
export function detailOf(event: LogEvent) {
  const { grade, diagnosis } = event.payload;
  if (grade) {
    return (
      <div key={event.seq} class="event-detail">
        <GradeView grade={grade} kind="function" stale={false} hint={null} />
      </div>
    );
  }
  const remark = remarkOf(event);
  if (!remark?.text) return null;
  return (
    <div class="event-detail result grade">
      <div class="grade-head tone-note">
        <Icon name={remark.icon} />
        <strong>{remark.title}</strong>
      </div>
      <Markdown text={remark.text} />
      {diagnosis?.counterexample && (
        <CaseBody result={diagnosis.counterexample} kind="function">
          {null}
        </CaseBody>
      )}
    </div>
  );
}
