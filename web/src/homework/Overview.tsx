// What stands above a checklist: its deadline, and whatever is under way or waits for the learner.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { count } from "../base/format";
import { editCheck } from "../checks/CheckDialog";
import { health } from "../shell/health";
import { Button } from "../ui/Button";
import { Icon, type IconName } from "../ui/Icon";
import { Menu, type MenuItem } from "../ui/Menu";
import { Prose } from "../ui/Prose";
import { askForDeadline, DeadlineView } from "./DeadlineView";
import { showHandIn } from "./HandInDialog";
import type { Homework, HomeworkProps } from "./homework";
import { showIntake } from "./IntakeForm";

export function HomeworkMenu({ workspace, homework }: HomeworkProps) {
  const { checks } = homework;
  const hasHandout = homework.handout.value !== null;
  const canRefine = hasHandout && health.value?.model.reachable && !homework.isRefining.value;
  const items: MenuItem[] = [
    {
      label: hasHandout ? "Replace the handout…" : "Add a handout…",
      icon: "handout",
      run: () => showIntake(homework, "handout"),
    },
    { label: "Add starter files…", icon: "folder", run: () => showIntake(homework, "starters") },
    {
      label:
        health.value?.model.local === false
          ? "Send to the remote model to refine"
          : "Refine with the model",
      icon: "model",
      disabled: !canRefine,
      run: () => homework.refine(),
    },
    { label: "Add a check…", icon: "flask", run: () => editCheck(homework, {}) },
    {
      label: "Run all checks again",
      icon: "restart",
      disabled: checks.inState("confirmed").length === 0,
      run: () => checks.run({ all: true }),
    },
    { label: "Set the deadline…", icon: "calendar", run: () => askForDeadline(homework) },
    { label: "Hand in…", icon: "download", run: () => showHandIn(workspace, homework) },
  ];
  return <Menu label="Checklist actions" items={items} />;
}

interface RowProps {
  icon: IconName;
  label: string;
  tone?: string;
  children: ComponentChildren;
}

function Row({ icon, label, tone = "", children }: RowProps) {
  return (
    <div class={`overview-row ${tone}`} role="group" aria-label={label}>
      <Icon name={icon} />
      {children}
    </div>
  );
}

/** A pass that went well is news only to someone who saw it under way. */
function RefinementRow({ homework }: { homework: Homework }) {
  const refinement = homework.refinement.value;
  const state = refinement?.state;
  const [shown, setShown] = useState(state === "failed");
  useEffect(() => {
    if (state === "running" || state === "failed") setShown(true);
  }, [state]);
  if (!refinement || (!shown && state !== "running")) return null;

  const { done, total, message } = refinement;
  const texts = {
    running: "The model is refining the list",
    done: "The model has gone over the list.",
    cancelled: "You stopped the model.",
    failed: "The model did not finish.",
  };
  const running = state === "running";
  return (
    <Row
      icon={state === "failed" ? "warning" : "model"}
      tone={state === "failed" ? "tone-warning" : ""}
      label="Refinement"
    >
      <span class="overview-text">
        <span role="status">{state === "done" && message ? message : texts[refinement.state]}</span>
        {running && (
          <progress
            aria-label="Pieces refined"
            max={total || 1}
            {...(done > 0 && { value: done })}
          />
        )}
        {running && total > 1 && (
          <span class="overview-note">
            {done} of {total} pieces
          </span>
        )}
        {state === "failed" && message && (
          <span class="overview-note">
            <Prose text={message} />
          </span>
        )}
      </span>
      {state !== "done" && (
        <Button
          look="quiet"
          class="accent"
          onClick={() => (running ? homework.stopRefining() : homework.refine())}
        >
          {running ? "Stop" : "Retry"}
        </Button>
      )}
      {!running && <Button icon="close" label="Hide this" onClick={() => setShown(false)} />}
    </Row>
  );
}

function RemoteModelRow({ homework }: { homework: Homework }) {
  const [hidden, setHidden] = useState(false);
  const model = health.value?.model;
  const isUnrefined = homework.handout.value && !homework.refinement.value;
  if (hidden || !isUnrefined || !model?.reachable || model.local) return null;
  return (
    <Row icon="globe" label="Refinement">
      <span class="overview-text">
        The model can refine this list.
        <span class="overview-note">That sends the handout off this machine.</span>
      </span>
      <Button look="quiet" class="accent" onClick={() => homework.refine()}>
        Refine
      </Button>
      <Button icon="close" label="Hide this" onClick={() => setHidden(true)} />
    </Row>
  );
}

function OffersRow({ homework: { checks } }: { homework: Homework }) {
  const [busy, setBusy] = useState(false);
  const offers = checks.inState("offered");
  if (offers.length === 0) return null;
  const confirm = () => {
    setBusy(true);
    return checks.confirm(offers).finally(() => setBusy(false));
  };
  return (
    <Row icon="flask" label="Offered checks">
      <span class="overview-text">
        {count(offers.length, "check")} offered
        <span class="overview-note">Confirmed ones tick items for you.</span>
      </span>
      <Button look="quiet" class="accent" busy={busy} onClick={confirm}>
        {busy ? "Confirming…" : "Confirm all"}
      </Button>
    </Row>
  );
}

function SkippedRow({ homework: { skipped } }: { homework: Homework }) {
  if (skipped.value.length === 0) return null;
  return (
    <Row icon="info" label="Skipped files">
      <span class="overview-text skipped" role="status" tabIndex={0}>
        {count(skipped.value.length, "file")} skipped
        {[...Map.groupBy(skipped.value, ({ reason }) => reason)].map(([reason, files]) => (
          <span key={reason} class="overview-note">
            <span class="mono">{files.map(({ name }) => name).join(", ")}</span>:{" "}
            <Prose text={reason} />
          </span>
        ))}
      </span>
      <Button icon="close" label="Hide this" onClick={() => (skipped.value = [])} />
    </Row>
  );
}

function TicksRow({ workspace, homework }: HomeworkProps) {
  const done = homework.checklist.items.value.filter(({ status }) => status === "done");
  const proved = done.filter((item) => item.proved).length;
  return (
    <div class="overview-row tick-counts">
      <span class="overview-text" role="status" aria-label="Ticks">
        <span class={proved ? "item-remark tone-ok" : "item-remark"}>
          <Icon name="shieldCheck" />
          {proved} proved
        </span>{" "}
        <span class="item-remark">
          <Icon name="boxCheck" />
          {done.length - proved} on your word
        </span>
      </span>
      <Button look="quiet" class="accent" onClick={() => showHandIn(workspace, homework)}>
        Hand in…
      </Button>
    </div>
  );
}

export function Overview(props: HomeworkProps) {
  const { homework } = props;
  const state = homework.state.value;
  const failure = homework.checks.failure.value;
  if (!state) return null;
  return (
    <div class="overview">
      <DeadlineView homework={homework} deadline={state.deadline} />
      {homework.isInUse.value && <TicksRow {...props} />}
      <RemoteModelRow homework={homework} />
      <RefinementRow homework={homework} />
      <OffersRow homework={homework} />
      {failure && (
        <Row icon="alert" tone="tone-error" label="Checks">
          <span class="overview-text" role="alert">
            <Prose text={`The checks did not finish. ${failure}`} />
          </span>
          <Button look="quiet" class="accent" onClick={() => homework.checks.run()}>
            Retry
          </Button>
        </Row>
      )}
      {state.handout?.truncated && (
        <Row icon="info" label="Length">
          <span class="overview-text muted">The handout asks for more than fits in this list.</span>
        </Row>
      )}
      <SkippedRow homework={homework} />
    </div>
  );
}
