import { useCallback, useEffect } from "preact/hooks";
import { messageOf } from "../api/http";
import { api } from "../api/routes";
import { count, span } from "../base/format";
import { unsaved } from "../saving/unsaved";
import { Pending, useLoaded } from "../shell/loaded";
import { Page } from "../shell/Page";
import {
  accountAddress,
  pastAddress,
  sessionAddress,
  useTitle,
  type Account,
} from "../shell/route";
import { exportAs } from "../transfer/api";
import { showExport } from "../transfer/ExportDialog";
import { Blank } from "../ui/Blank";
import { Button } from "../ui/Button";
import { CopyButton } from "../ui/CopyButton";
import { Icon } from "../ui/Icon";
import { Markdown } from "../ui/Markdown";
import { Notice } from "../ui/Notice";
import { Prose } from "../ui/Prose";
import { TabLinks } from "../ui/TabLinks";
import { Totals } from "../ui/Totals";
import { summaryApi, type Stretch, type Summary } from "./api";
import { WriteUpView } from "./WriteUpView";

const POLL_MS = 1000;

const ACCOUNT_NAMES: Record<Account, string> = {
  summary: "Summary",
  statement: "AI-use statement",
};

function Stretches({ id, stuck }: { id: string; stuck: Stretch[] }) {
  return (
    <section aria-label="Replays">
      <h2>Watch where you were stuck</h2>
      <ul class="sessions">
        {stuck.map(({ from, problem, attempts, active_ms }) => (
          <li key={from} class="row">
            <a class="row-main" href={pastAddress(id, from)}>
              <Icon name="history" />
              <span class="clipped">
                <Prose text={problem} />
              </span>
              <span class="row-fact">
                {count(attempts, "attempt")} · {span(active_ms)}
              </span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

interface Props {
  id: string;
  summary: Summary;
}

function Facts({ id, summary, onChange }: Props & { onChange: () => void }) {
  const { counts, active_ms, markdown, stuck, write_up } = summary;
  if (Object.values(counts).every((amount) => amount === 0)) {
    return (
      <Blank
        icon="note"
        title="Nothing to sum up yet"
        text="Write and run some code. Hone then tells what you tried, where you were stuck and what got you out."
      />
    );
  }
  const figures = [
    { name: "Time at work", amount: span(active_ms) },
    { name: "Runs and checks", amount: counts.runs + counts.checks },
    { name: "Hints and clues", amount: counts.hints + counts.clues },
    { name: "Tutor's answers", amount: counts.answers },
    { name: "Solutions shown", amount: counts.reveals },
  ];
  return (
    <>
      <Totals figures={figures} />
      <WriteUpView id={id} writeUp={write_up} onChange={onChange} />
      <section class="panel paper" aria-label="Facts">
        <Markdown text={markdown} />
        <p class="reply-facts">From this session's history, without a model.</p>
      </section>
      {stuck.length > 0 && <Stretches id={id} stuck={stuck} />}
    </>
  );
}

function Statement({ id, summary: { statement } }: Props) {
  return (
    <>
      <div class="actions">
        <p class="muted">Made from this session's history, to hand in with your work.</p>
        <CopyButton text={statement} />
        <Button icon="download" onClick={() => exportAs("statement", id)}>
          Download
        </Button>
      </div>
      <section class="panel paper" aria-label="Statement">
        <Markdown text={statement} />
      </section>
    </>
  );
}

/** So that the keys scroll the page, and Tab goes on from its top. */
function takeFocus(heading: HTMLElement | null): void {
  if (document.activeElement === document.body) heading?.focus({ preventScroll: true });
}

async function load(id: string) {
  await unsaved.flush();
  const [session, summary] = await Promise.all([api.sessions.get(id), summaryApi.get(id)]);
  return { session, summary };
}

export function SummaryPage({ id, view }: { id: string; view: Account }) {
  const loaded = useLoaded(useCallback(() => load(id), [id]));
  const { value, error, reload } = loaded;
  useTitle(value && `${ACCOUNT_NAMES[view]} · ${value.session.title}`);

  useEffect(() => {
    if (error || value?.summary.write_up.status !== "running") return;
    const timer = setTimeout(reload, POLL_MS);
    return () => clearTimeout(timer);
  }, [value, error, reload]);

  const tabs = Object.entries(ACCOUNT_NAMES).map(([other, name]) => ({
    name,
    address: accountAddress(id, other as Account),
    current: other === view,
  }));
  return (
    <Page title={ACCOUNT_NAMES[view]} class="steady">
      {value ? (
        <div class="account">
          <header>
            <a class="top-link" href={sessionAddress(id)}>
              <Icon name="chevronLeft" />
              Back to the session
            </a>
            <h1 ref={takeFocus} tabIndex={-1}>
              {value.session.title}
            </h1>
            <div class="account-bar">
              <TabLinks label="Accounts of the session" tabs={tabs} />
              <Button look="quiet" icon="download" onClick={() => showExport(value.session)}>
                Export…
              </Button>
            </div>
          </header>
          {!!error && (
            <Notice tone="warning" text={`This may be out of date. ${messageOf(error)}`} />
          )}
          {view === "summary" && <Facts id={id} summary={value.summary} onChange={reload} />}
          {view === "statement" && <Statement id={id} summary={value.summary} />}
        </div>
      ) : (
        <Pending loaded={loaded} what="this session" />
      )}
    </Page>
  );
}
