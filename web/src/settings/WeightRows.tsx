import { useState } from "preact/hooks";
import { messageOf } from "../api/http";
import { size } from "../base/format";
import { Gauge } from "../models/Gauge";
import { Trouble } from "../models/standing";
import { depot, hostsOf, isArriving, type Weight } from "../models/weights";
import { health } from "../shell/health";
import { Pending } from "../shell/loaded";
import { Button } from "../ui/Button";
import { askToAgree, Dialog, showDialog } from "../ui/dialogs";
import type { IconName } from "../ui/Icon";
import { Notice } from "../ui/Notice";
import { Group, Setting } from "./parts";

interface Props {
  /** There is no working model of this kind, so one that arrives is put to use. */
  needed: boolean;
  /** The environment decides which is used. */
  fixed: boolean;
}

interface Step {
  verb: string;
  icon?: IconName;
  run?: () => Promise<void>;
}

async function download(weight: Weight, use: boolean): Promise<void> {
  if (!weight.fits && weight.state === "absent") {
    const memory = size(depot.value?.memory ?? 0);
    const risk = (
      <p>
        It takes about {size(weight.memory)} of memory, and this machine has {memory} for
        everything. It may fail to load, or slow all else down.
      </p>
    );
    if (!(await askToAgree(`Download ${weight.title} anyway?`, "Download anyway", risk))) return;
  }
  await depot.download(weight, use);
}

/** One button goes through all of these, and so keeps the focus. */
function nextStep(weight: Weight, { needed, fixed }: Props): Step {
  if (isArriving(weight)) return { verb: "Pause", icon: "pause", run: () => depot.pause(weight) };
  if (weight.in_use) return { verb: "In use", icon: "check" };
  if (weight.state === "ready") {
    return { verb: "Use", run: fixed ? undefined : () => depot.use(weight) };
  }
  const verb = { absent: "Download", partial: "Resume" }[weight.state as string] ?? "Try again";
  return { verb, icon: "download", run: () => download(weight, needed && !fixed) };
}

function askToRemove(weight: Weight): void {
  const { id, title, done, in_use } = weight;
  const run = () => depot.remove(weight);
  // The button that asked goes with the file.
  const refocus = () =>
    document.querySelector<HTMLElement>(`[data-weight="${id}"] button`)?.focus();
  showDialog(
    <Dialog
      title={`Remove ${title}?`}
      submit={{ label: "Remove", danger: true, run }}
      onClose={refocus}
    >
      <p>
        {in_use && "It is in use. "}This frees {size(done)}, and you can download it again.
      </p>
    </Dialog>,
  );
}

function Badges({ weight: { recommended, fits } }: { weight: Weight }) {
  if (recommended) return <span class="badge">Recommended</span>;
  return fits ? null : <span class="badge standing tone-warning">Too big for this machine</span>;
}

function WeightRow({ weight, ...props }: Props & { weight: Weight }) {
  const [refusal, setRefusal] = useState<string | null>(null);
  const { id, title, note, state, done, message, memory, licence, source } = weight;
  const { verb, icon, run } = nextStep(weight, props);
  const leads = props.needed && weight.recommended && !isArriving(weight) && run;
  const take = () => {
    setRefusal(null);
    return run?.().catch((error: unknown) => setRefusal(messageOf(error)));
  };
  return (
    <Setting
      name={title}
      badges={<Badges weight={weight} />}
      text={
        <>
          {note}
          <small title={source}>
            {size(weight.size)} from {hostsOf([weight])} · {size(memory)} of memory · {licence}
          </small>
        </>
      }
      below={
        <>
          {state !== "ready" && (done > 0 || isArriving(weight)) && <Gauge weight={weight} />}
          {refusal && <Notice tone="error" text={refusal} />}
          {!refusal && message && (
            <Notice tone={state === "failed" ? "error" : "note"} text={message} />
          )}
        </>
      }
    >
      <div class="weight-steps" data-weight={id}>
        <Button
          class={weight.in_use && !run ? "in-use" : ""}
          look={leads ? "primary" : "plain"}
          icon={icon}
          busy={!run}
          onClick={take}
        >
          {verb}
        </Button>
        {state !== "absent" && !isArriving(weight) && (
          <Button icon="trash" label="Remove" onClick={() => askToRemove(weight)} />
        )}
      </div>
    </Setting>
  );
}

/** The catalogue's weights of one kind, to download, use and remove. */
export function WeightRows({ kind, ...props }: Props & { kind: Weight["kind"] }) {
  const stock = depot.value;
  // Once a file is chosen, the row of the model in use says it.
  const { model, speech } = health.value ?? {};
  const isSaid = (kind === "chat" ? model?.own : speech)?.state === "not_installed";
  const missing = !isSaid && stock?.missing_servers[kind];
  return (
    <Group
      title="Download"
      aside={stock && `${size(stock.memory)} of memory · ${size(stock.free_disk)} of disk free`}
      note="A download goes on while you work, resumes where it stopped, and is checked against its hash."
    >
      {!stock && <Pending loaded={depot} what="the list of models" />}
      {missing && (
        <Setting
          name="Before you download"
          below={<Trouble problem={missing.problem} install={missing.install_command} />}
        />
      )}
      {depot.ofKind(kind).map((weight) => (
        <WeightRow key={weight.id} weight={weight} {...props} />
      ))}
    </Group>
  );
}
