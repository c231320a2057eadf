import { useState } from "preact/hooks";
import { api } from "../api/routes";
import { count } from "../base/format";
import { ProgressView } from "../progress/ProgressView";
import { Pending, useLoaded } from "../shell/loaded";
import { Page } from "../shell/Page";
import {
  bankAddress,
  PRACTICE_ADDRESS,
  PROGRESS_ADDRESS,
  referenceAddress,
  useTitle,
} from "../shell/route";
import { Disclosure } from "../ui/Disclosure";
import { Notice } from "../ui/Notice";
import { Prose } from "../ui/Prose";
import { TabLinks } from "../ui/TabLinks";
import { Bank } from "./Bank";
import { Courses } from "./Courses";
import { Reference } from "./Reference";

const VIEWS = {
  courses: { name: "Courses", address: PRACTICE_ADDRESS },
  bank: { name: "Exercises", address: bankAddress() },
  reference: { name: "Reference", address: referenceAddress() },
  progress: { name: "Progress", address: PROGRESS_ADDRESS },
};

type View = keyof typeof VIEWS;

/** More than this many start folded, so that they do not bury what did load. */
const FEW_PROBLEMS = 3;

async function loadEverything() {
  const [plan, exercises, progress] = await Promise.all([
    api.exercises.plan(),
    api.exercises.list(),
    api.progress.get(),
  ]);
  return { plan, exercises, progress };
}

function Problems({ problems }: { problems: string[] }) {
  const [open, setOpen] = useState(problems.length <= FEW_PROBLEMS);
  return (
    <section class="panel problems" aria-label="Broken exercise files">
      <div class="section-head">
        <Notice
          tone="warning"
          text={`${count(problems.length, "problem")} in the exercise files. Everything else has loaded.`}
        />
        <Disclosure label="Details" open={open} onToggle={setOpen} />
      </div>
      <ul hidden={!open}>
        {problems.map((problem, index) => (
          <li key={index}>
            <Prose text={problem} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Heading({ view }: { view: View }) {
  const tabs = Object.entries(VIEWS).map(([other, tab]) => ({ ...tab, current: other === view }));
  return (
    <header class="practice-head">
      <h1>Practice</h1>
      <TabLinks label="Practice" tabs={tabs} />
    </header>
  );
}

export function PracticePage({ view }: { view: View }) {
  const loaded = useLoaded(loadEverything);
  const all = loaded.value;
  const problems = view === "courses" || view === "bank" ? (all?.plan.problems ?? []) : [];
  useTitle(view === "courses" ? "Practice" : VIEWS[view].name);
  return (
    <Page title={VIEWS[view].name} class="steady">
      <div class="practice">
        <Heading view={view} />
        {problems.length > 0 && <Problems problems={problems} />}
        {all && view === "courses" && <Courses {...all} />}
        {all && view === "bank" && <Bank {...all} />}
        {all && view === "reference" && (
          <Reference courses={all.plan.courses} hereId={all.plan.place?.course_id} />
        )}
        {all && view === "progress" && <ProgressView {...all} onReset={loaded.reload} />}
      </div>
      {!all && <Pending loaded={loaded} what="the exercises" />}
    </Page>
  );
}
