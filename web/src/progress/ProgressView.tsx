import type { ExerciseSummary, Progress } from "../api/practiceTypes";
import { api } from "../api/routes";
import { download } from "../base/download";
import { SuggestionCard } from "../practice/SuggestionCard";
import { Blank } from "../ui/Blank";
import { Button } from "../ui/Button";
import { askToConfirm } from "../ui/dialogs";
import { Totals } from "../ui/Totals";
import { Concepts, Reviews } from "./Concepts";
import { Mistakes, Recent, Reflections } from "./History";
import { Plots } from "./Plots";

interface Props {
  progress: Progress;
  exercises: ExerciseSummary[];
  onReset: () => void;
}

function figuresOf(totals: Progress["totals"]) {
  return [
    { name: "Solved", amount: totals.solved, of: totals.exercises },
    { name: "Solved alone", amount: totals.solved_alone },
    { name: "Checks", amount: totals.attempts },
    { name: "Hints taken", amount: totals.hints },
    { name: "Solutions shown", amount: totals.solutions },
  ];
}

export function ProgressActions({ onReset }: Pick<Props, "onReset">) {
  const save = async () => download(await api.progress.export(), "hone-progress.json");
  const reset = () =>
    askToConfirm({
      title: "Reset your progress for good?",
      text: "Hone will forget every level and review, and all that this page lists. Your sessions stay, with the code, grades and reflections in them, until you delete them. This cannot be undone, so export first if you want a copy.",
      verb: "Reset for good",
      run: () => api.progress.reset().then(onReset),
    });
  return (
    <div class="actions">
      <Button icon="download" onClick={save}>
        Export
      </Button>
      <Button icon="trash" onClick={reset}>
        Reset progress
      </Button>
    </div>
  );
}

export function ProgressView({ progress, exercises, onReset }: Props) {
  const [first] = progress.next;
  if (progress.days.length === 0) {
    return (
      <div class="beginning">
        <Blank
          icon="chart"
          title="No progress to show yet"
          text="Check an answer, and this page starts to track what you can do alone, what needs help, and when to review it."
        />
        {first && <SuggestionCard suggestion={first} leads />}
      </div>
    );
  }
  return (
    <>
      <div class="stack">
        <Totals figures={figuresOf(progress.totals)} />
        <Plots days={progress.days} />
      </div>
      <Reviews progress={progress} />
      <Concepts concepts={progress.concepts} />
      <div class="halves">
        <Mistakes progress={progress} bank={exercises} />
        <Recent progress={progress} />
      </div>
      <Reflections progress={progress} />
      <section class="your-data" aria-label="Your data">
        <p class="muted">This record stays on your machine, and is yours to take or erase.</p>
        <ProgressActions onReset={onReset} />
      </section>
    </>
  );
}
