import { noteModel } from "../shell/health";
import { Button } from "../ui/Button";
import { Command } from "../ui/Command";
import { Spinner } from "../ui/Icon";
import { Notice } from "../ui/Notice";
import { modelsApi, type ModelState, type OwnServer } from "./api";

/** The states of a model's server, for chat and for speech. */
const STANDINGS = {
  ready: ["Ready", "ok"],
  loading: ["Loading", "note"],
  unloaded: ["Idle", "note"],
  crashed: ["Crashed", "error"],
  not_installed: ["Server not installed", "warning"],
  bad_file: ["Cannot be loaded", "error"],
  unreachable: ["Not answering", "warning"],
  needs_consent: ["Needs your consent", "warning"],
} as const;

export type Standing = keyof typeof STANDINGS;

export function standingOf({ own, loading, reachable, needs_consent }: ModelState): Standing {
  if (own) return own.state;
  if (loading) return "loading";
  return reachable ? "ready" : needs_consent ? "needs_consent" : "unreachable";
}

const ABSENCES: Partial<Record<Standing, string>> = {
  loading: "Model loading",
  crashed: "Model crashed",
  not_installed: "Model needs llama-server",
  bad_file: "Model cannot be loaded",
  needs_consent: "Model needs consent",
};

/** Why a model cannot be asked, in a few words. */
export function absenceOf(model: ModelState): string {
  return ABSENCES[standingOf(model)] ?? "No model";
}

export function StandingBadge({ standing }: { standing: Standing }) {
  const [name, tone] = STANDINGS[standing];
  return (
    <span class={`badge standing tone-${tone}`} role="status">
      {standing === "loading" && <Spinner />}
      {name}
    </span>
  );
}

/** What is wrong with a server, and the command that cures it. */
export function Trouble({ problem, install }: { problem?: string; install?: string }) {
  const text = install ? problem?.replace(`\`${install}\``, "the command below") : problem;
  return (
    <>
      {text && <Notice tone="warning" text={text} />}
      {install && <Command text={install} />}
    </>
  );
}

export function OwnTrouble({ own }: { own: OwnServer }) {
  return <Trouble problem={own.problem} install={own.install_command} />;
}

/** Loads, restarts or unloads Hone's own server, ahead of when that would happen anyway. */
export function OwnSwitch({ own: { state } }: { own: OwnServer }) {
  if (state === "not_installed" || state === "bad_file") return null;
  const running = state === "loading" || state === "ready";
  const toggle = async () =>
    noteModel((await (running ? modelsApi.unload() : modelsApi.load())).current);
  return (
    <Button onClick={toggle}>
      {running ? "Unload" : state === "crashed" ? "Restart now" : "Load now"}
    </Button>
  );
}
