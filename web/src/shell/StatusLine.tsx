import { connection } from "../api/http";
import type { Health } from "../api/types";
import type { ModelState } from "../models/api";
import { showModelPicker } from "../models/ModelPicker";
import { unsaved } from "../saving/unsaved";
import { Icon, type IconName } from "../ui/Icon";
import { health } from "./health";

interface Fact {
  icon: IconName;
  text: string;
  detail?: string;
  trouble?: boolean;
}

function saving(): Fact {
  const texts = unsaved.texts.value;
  const trouble = (text: string): Fact => ({ icon: "warning", text, trouble: true });
  if (connection.value === "away") {
    if (texts.length === 0) return trouble("Hone is not answering. Run hone to start it again");
    return texts.every(({ backedUp }) => backedUp)
      ? trouble("Hone is not answering. Your edits are kept in this browser until it is back")
      : trouble("Hone is not answering. Keep this page open, or your edits will be lost");
  }
  if (texts.some(({ conflict }) => conflict.value !== null)) {
    return trouble("Not saved: choose a version");
  }
  if (texts.some(({ refusal }) => refusal.value !== null)) return trouble("Not saved");
  return texts.length > 0 ? { icon: "pencil", text: "Saving…" } : { icon: "check", text: "Saved" };
}

function sandbox({ sandbox: { tier, problem } }: Health): Fact {
  return tier === "none"
    ? { icon: "warning", text: "No sandbox", detail: problem, trouble: true }
    : {
        icon: "shield",
        text: `Sandbox: ${tier}`,
        detail: problem ?? "Your code runs without access to your own files or the network.",
        trouble: Boolean(problem),
      };
}

function model({ reachable, loading, needs_consent, name, url, problem }: ModelState): Fact {
  const absence = loading ? "Model loading" : needs_consent ? "Model needs consent" : "No model";
  const text = reachable ? (name ?? "Model ready") : absence;
  return { icon: "model", text, detail: problem ?? url };
}

function privacy({ local, destination, url }: ModelState, checksLinks: boolean): Fact {
  const text = `Questions and code leave this machine for ${destination}`;
  if (!local) return { icon: "globe", text, detail: url, trouble: true };
  return checksLinks
    ? { icon: "globe", text: "Only the addresses of references leave this machine" }
    : { icon: "lock", text: "Nothing leaves this machine" };
}

function FactView({ icon, text, detail, trouble }: Fact) {
  return (
    <span
      class={trouble ? "fact trouble" : "fact"}
      title={detail ?? text}
      role={trouble ? "alert" : undefined}
    >
      <Icon name={icon} />
      <span class="clipped">{text}</span>
    </span>
  );
}

function ModelButton({ icon, text, detail }: Fact) {
  return (
    <button
      type="button"
      class="fact"
      title={detail}
      aria-haspopup="dialog"
      onClick={showModelPicker}
    >
      <Icon name={icon} />
      <span class="clipped">{text}</span>
      <span class="spoken">: change the model</span>
      <Icon name="chevronDown" />
    </button>
  );
}

export function StatusLine() {
  // What Hone last said about itself may no longer hold once it is away.
  const known = connection.value === "up" ? health.value : null;
  return (
    <footer class="status-line" aria-label="Status">
      <FactView {...saving()} />
      {known && (
        <>
          <FactView {...sandbox(known)} />
          <ModelButton {...model(known.model)} />
          <FactView {...privacy(known.model, known.checks_links)} />
        </>
      )}
    </footer>
  );
}
