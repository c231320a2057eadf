import { useState } from "preact/hooks";
import { count } from "../base/format";
import { conceptName } from "../practice/names";
import { Disclosure } from "../ui/Disclosure";
import { Icon, Spinner } from "../ui/Icon";
import { Prose } from "../ui/Prose";
import type { Job, Stage } from "./api";

const STAGE_NAMES: Record<Stage, string> = {
  statement: "Word a new problem",
  reference: "Write its solution, and run it for the answers",
  novelty: "Check that the old solution does not solve it",
  verify: "Verify it like any exercise",
  agreement: "Check it against a second solution",
  mistake: "Try your kind of mistake on it",
};

function stagesOf({ steered_by }: Job): Stage[] {
  const all = Object.keys(STAGE_NAMES) as Stage[];
  return all.filter((stage) => stage !== "mistake" || steered_by.mistake);
}

export function Stages({ job }: { job: Job }) {
  const stages = stagesOf(job);
  const reached = job.stage ? stages.indexOf(job.stage) : -1;
  const repairs = Math.min(job.setbacks.length, job.max_repairs);
  return (
    <>
      <ol class="stages" aria-label="Stages">
        {stages.map((stage, index) => (
          <li
            key={stage}
            class={index < reached ? "passed" : undefined}
            aria-current={index === reached ? "step" : undefined}
          >
            {index === reached ? <Spinner /> : <Icon name={index < reached ? "check" : "circle"} />}
            {STAGE_NAMES[stage]}
          </li>
        ))}
      </ol>
      <p class="muted" role="status">
        {job.stage && <span class="spoken">{STAGE_NAMES[job.stage]}. </span>}
        {!job.stage && "Waiting to begin. "}
        {repairs > 0 && `Repair ${repairs} of ${job.max_repairs}. `}
        This can take a few minutes, and goes on if you leave the page.
      </p>
    </>
  );
}

export function Setbacks({ job: { setbacks } }: { job: Job }) {
  const [open, setOpen] = useState(false);
  if (setbacks.length === 0) return null;
  return (
    <div class="setbacks">
      <Disclosure label={count(setbacks.length, "failed check")} open={open} onToggle={setOpen} />
      <ol hidden={!open} aria-label="Failed checks">
        {setbacks.map(({ stage, reason }, index) => (
          <li key={index}>
            <span class="muted">{conceptName(stage)}:</span> <Prose text={reason} />
          </li>
        ))}
      </ol>
    </div>
  );
}
