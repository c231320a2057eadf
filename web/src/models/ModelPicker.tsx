import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../ui/Button";
import { Dialog, showDialog } from "../ui/dialogs";
import { Notice } from "../ui/Notice";
import type { Listing, ServerKind } from "./api";
import { ModelList } from "./ModelList";
import { Picker } from "./picker";

const KINDS: Record<ServerKind, string> = {
  auto: "Find it for me",
  llama: "llama-server",
  ollama: "Ollama",
  openai: "OpenAI-compatible",
  none: "No model",
};

const VARIABLES = { api: "HONE_MODEL_API", url: "HONE_MODEL_URL", model: "HONE_MODEL" };

interface Props {
  picker: Picker;
}

function ServerFields({ picker }: Props) {
  const fixed = picker.saved.value?.fixed;
  const kind = useRef<HTMLSelectElement>(null);
  const ready = Boolean(fixed);
  useLayoutEffect(() => kind.current?.focus(), [ready]);
  return (
    <div class="model-server">
      <label class="field">
        Server
        <select
          ref={kind}
          value={picker.kind.value}
          disabled={!fixed || fixed.api}
          onChange={(event) => picker.setKind(event.currentTarget.value as ServerKind)}
        >
          {Object.entries(KINDS).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <label class="field">
        Address
        <input
          class="mono"
          value={picker.address.value}
          placeholder={picker.found.value?.current.url ?? "The usual port"}
          disabled={!fixed || fixed.url || picker.kind.value === "none"}
          autocomplete="off"
          spellcheck={false}
          onInput={(event) => picker.typeAddress(event.currentTarget.value)}
          onBlur={() => picker.finishAddress()}
          onKeyDown={(event) => {
            if (event.key !== "Enter") return;
            event.preventDefault();
            picker.finishAddress();
          }}
        />
      </label>
      <Button icon="restart" label="Look again" onClick={() => picker.look()} />
    </div>
  );
}

function Consent({ picker, found }: Props & { found: Listing }) {
  const destination = picker.destination.value;
  const model = picker.model.value;
  if (!model) {
    const { problem } = found.current;
    return problem && found.models.length > 0 ? <Notice tone="warning" text={problem} /> : null;
  }
  if (!destination) {
    // LM Link and gateways relay requests, and do not say so.
    const caveat = found.current.api === "openai" ? ", unless you set it to pass them on" : "";
    return <Notice text={`Your questions stay with this server, on this machine${caveat}.`} />;
  }
  if (found.fixed.consent) {
    const verdict = found.allow_remote ? "allows" : "forbids";
    const text = `This model sends your questions and code to ${destination}, which \`HONE_MODEL_ALLOW_REMOTE\` ${verdict}.`;
    return <Notice tone="warning" text={text} />;
  }
  return (
    <label class="model-consent">
      <input
        type="checkbox"
        required
        checked={picker.consent.value}
        onChange={(event) => (picker.consent.value = event.currentTarget.checked)}
      />
      <span>
        <strong>Send my questions, code and its output to {destination}</strong>
        This is for {model.name} only. You can take it back here.
      </span>
    </label>
  );
}

function InForce({ picker, saved: { choice, current, fixed } }: Props & { saved: Listing }) {
  const set = Object.entries(VARIABLES)
    .filter(([field]) => fixed[field as keyof typeof VARIABLES])
    .map(([, variable]) => `\`${variable}\``);
  return (
    <>
      {choice.consent && !current.local && (
        <Notice tone="warning" text={`Your questions and code now go to ${current.destination}.`}>
          <button type="button" class="link" onClick={() => void picker.takeBackConsent()}>
            Take back consent
          </button>
        </Notice>
      )}
      {set.length > 0 && (
        <Notice
          text={`The environment sets ${set.join(" and ")}. To choose here, start Hone without ${set.length > 1 ? "them" : "it"}.`}
        />
      )}
    </>
  );
}

function ModelPicker({ picker }: Props) {
  const saved = picker.saved.value;
  const found = picker.found.value;
  return (
    <Dialog title="Choose a model" submit={{ label: "Save", run: () => picker.save() }}>
      <div class="model-picker">
        {saved && <InForce picker={picker} saved={saved} />}
        <ServerFields picker={picker} />
        <div class="model-found">
          <div class="model-list">
            <ModelList picker={picker} />
          </div>
          {found && <Consent picker={picker} found={found} />}
        </div>
      </div>
    </Dialog>
  );
}

export function showModelPicker(): void {
  const picker = new Picker();
  void picker.open();
  showDialog(<ModelPicker picker={picker} />);
}
