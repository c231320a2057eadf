import type { ComponentChildren } from "preact";
import type { Assessment, Evidence, Rung } from "../api/tutorTypes";
import { GrowthPlot } from "../growth/GrowthPlot";
import { placeName } from "../output/DiagnosticCard";
import { OUTCOME_NAMES } from "../output/outcomes";
import { Icon, type IconName } from "../ui/Icon";
import { Markdown } from "../ui/Markdown";
import { Notice } from "../ui/Notice";
import { Prose } from "../ui/Prose";

const RUNGS = [1, 2, 3, 4, 5];

interface Verdict {
  name: string;
  tone: "ok" | "warning" | "error" | "guess";
  icon: IconName;
}

const ASSESSMENTS: Record<Assessment, Verdict> = {
  passed: { name: "Passed", tone: "ok", icon: "circleCheck" },
  needs_work: { name: "Needs work", tone: "warning", icon: "circleHalf" },
  error: { name: "Error", tone: "error", icon: "alert" },
};
const MEETINGS: Record<NonNullable<Evidence["meets"]>["verdict"], Verdict & { source: string }> = {
  met: {
    name: "Met",
    tone: "ok",
    icon: "shieldCheck",
    source: "Its checks were run just now, and pass.",
  },
  not_met: {
    name: "Not met yet",
    tone: "warning",
    icon: "circleHalf",
    source: "Its checks were run just now, and not all of them pass.",
  },
  undecided: {
    name: "Not decided",
    tone: "guess",
    icon: "question",
    source: "Nothing fails, but a bound has no clear measurement.",
  },
  advice: {
    name: "Advice, not proof",
    tone: "guess",
    icon: "model",
    source: "This item has no confirmed check, so only a model can give an opinion.",
  },
};
const BASES: Record<NonNullable<Evidence["complexity"]>["basis"], Verdict & { source: string }> = {
  measured: {
    name: "Measured",
    tone: "ok",
    icon: "growth",
    source: "Your code was run just now at rising sizes. That is evidence, and not a proof.",
  },
  reasoning: {
    name: "Reasoning to verify",
    tone: "guess",
    icon: "question",
    source: "No clear measurement stands behind this answer.",
  },
};
const RIGHT: Verdict = { name: "Right", tone: "ok", icon: "circleCheck" };
const WRONG: Verdict = { name: "Not quite", tone: "warning", icon: "circleHalf" };

function VerdictView({ verdict, children }: { verdict: Verdict; children: ComponentChildren }) {
  return (
    <div class={`evidence tone-${verdict.tone}`}>
      <strong class="evidence-verdict">
        <Icon name={verdict.icon} />
        {verdict.name}
      </strong>
      {children}
    </div>
  );
}

/** The exercise's cases say most, unless a run of this very text has failed. */
function findingOf({ outcome, stale, diagnostics, check, assessment }: Evidence) {
  const failedRun = outcome !== null && outcome !== "ok";
  if (check && (assessment || stale || !failedRun)) {
    return { tone: "note", source: "From the exercise's cases", title: check };
  }
  if (!outcome) return null;
  const [first] = diagnostics;
  const place = first && placeName(first);
  const run = assessment
    ? "a fresh run"
    : stale
      ? "the last run, before your edits"
      : "the last run";
  return {
    tone: failedRun ? "error" : "ok",
    source: `From ${run}: ${OUTCOME_NAMES[outcome].toLowerCase()}${place ? ` at ${place}` : ""}`,
    title: first?.title,
  };
}

/** A reply of Hone's own goes on to tell what was found, so then only the source is named. */
function Finding({ evidence }: { evidence: Evidence }) {
  const { source, title } = findingOf(evidence) ?? {};
  return (
    <>
      <span class="muted">{source}</span>
      {title && evidence.by !== "hone" && (
        <span>
          <Prose text={title} />
        </span>
      )}
    </>
  );
}

interface Props {
  evidence: Evidence;
  /** Whether the cell is one that could have been run. */
  runnable: boolean;
  goToLine?: (line: number) => void;
  /** Opens the stepper on a rung's failing input. */
  stepThrough?: (input: string) => void;
  /** Goes under a rung that awaits an answer. */
  answerBox?: ComponentChildren;
}

function RungView({
  rung,
  goToLine,
  stepThrough,
  answerBox,
}: Omit<Props, "evidence" | "runnable"> & { rung: Rung }) {
  const { number, title, text, lines = [], input } = rung;
  const place = `Hint ${number} of ${RUNGS.length}`;
  return (
    <section class="rung" aria-label={place}>
      <header>
        <h3>{title}</h3>
        <span class="ladder" role="img" aria-label={place} title={place}>
          {RUNGS.map((step) => (
            <i key={step} class={step <= number ? "climbed" : undefined} />
          ))}
        </span>
      </header>
      <Markdown text={text} />
      {goToLine && lines.length > 0 && (
        <div class="actions">
          {lines.map((line) => (
            <button key={line} class="link" onClick={() => goToLine(line)}>
              Go to line {line}
            </button>
          ))}
        </div>
      )}
      {rung.awaits_answer && answerBox}
      {stepThrough && input !== undefined && (
        <div class="actions">
          <button class="link" onClick={() => stepThrough(input)}>
            Step through this input
          </button>
        </div>
      )}
    </section>
  );
}

function LastRun({ evidence, runnable }: Props) {
  const finding = findingOf(evidence);
  if (!finding) return runnable ? <Notice text="This cell has not been run yet." /> : null;
  return (
    <div class={`evidence tone-${finding.tone}`}>
      <Finding evidence={evidence} />
    </div>
  );
}

/** What Hone knows from running the code. It is on the screen before a model has said anything. */
export function EvidenceView(props: Props) {
  const { evidence } = props;
  const { assessment, prediction, rung, meets, complexity, by } = evidence;
  if (complexity) {
    const verdict = BASES[complexity.basis];
    return (
      <VerdictView verdict={verdict}>
        <span class="muted">{verdict.source}</span>
        {complexity.growth && <GrowthPlot growth={complexity.growth} resource="time" />}
      </VerdictView>
    );
  }
  if (meets) {
    // With neither a check nor a model there is no verdict, as the reply says.
    if (meets.verdict === "advice" && by === "hone") return null;
    const verdict = MEETINGS[meets.verdict];
    return (
      <VerdictView verdict={verdict}>
        <span class="muted">{verdict.source}</span>
      </VerdictView>
    );
  }
  if (assessment) {
    return (
      <VerdictView verdict={ASSESSMENTS[assessment]}>
        <Finding evidence={evidence} />
      </VerdictView>
    );
  }
  // Hone's own reply tells of the run, so it is not told twice.
  if (!prediction && !rung) return by === "hone" ? null : <LastRun {...props} />;
  return (
    <>
      {prediction && (
        <VerdictView verdict={prediction.right ? RIGHT : WRONG}>
          <Markdown text={prediction.text} />
        </VerdictView>
      )}
      {rung && <RungView {...props} rung={rung} />}
    </>
  );
}
