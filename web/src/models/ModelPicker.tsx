import { useLayoutEffect, useRef } from "preact/hooks";
import { route, settingsAddress } from "../shell/route";
import { Button } from "../ui/Button";
import { closeDialog, Dialog, showDialog } from "../ui/dialogs";
import { Notice } from "../ui/Notice";
import type { Listing } from "./api";
import { ModelList } from "./ModelList";
import { Picker, type Source } from "./picker";

const KINDS: Record<Source, string> = {
  own: "Hone's own",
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
  const own = picker.kind.value === "own";
  useLayoutEffect(() => kind.current?.focus(), [ready]);
  return (
    <div class="model-server">
      <label class="field">
        Server
        <select
          ref={kind}
          value={picker.kind.value}
          disabled={!fixed || fixed.api || (own && fixed.file)}
          onChange={(event) => picker.setKind(event.currentTarget.value as Source)}
        >
          {Object.entries(KINDS).map(([value, name]) => (
            <option key={value} value={value} disabled={value === "own" && !own && fixed?.file}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <label class="field">
        Address
        <input
          class="mono"
          value={own ? "" : picker.address.value}
          placeholder={own ? "Private" : (picker.found.value?.current.url ?? "The usual port")}
          disabled={!fixed || fixed.url || own || picker.kind.value === "none"}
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

/** Names the variables that take a choice out of the learner's hands. */
export function FixedNotice({ listing: { fixed, current } }: { listing: Listing }) {
  const variables =
    current.own && fixed.file
      ? ["HONE_MODEL_FILE"]
      : Object.entries(VARIABLES).flatMap(([field, variable]) =>
          fixed[field as keyof typeof VARIABLES] ? variable : [],
        );
  if (variables.length === 0) return null;
  const names = variables.map((variable) => `\`${variable}\``).join(" and ");
  const them = variables.length > 1 ? "them" : "it";
  return (
    <Notice text={`The environment sets ${names}. To choose here, start Hone without ${them}.`} />
  );
}

function InForce({ picker, saved }: Props & { saved: Listing }) {
  const { choice, current } = saved;
  return (
    <>
      {choice.consent && !current.local && (
        <Notice tone="warning" text={`Your questions and code now go to ${current.destination}.`}>
          <button type="button" class="link" onClick={() => void picker.takeBackConsent()}>
            Take back consent
          </button>
        </Notice>
      )}
      <FixedNotice listing={saved} />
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
          {found && picker.kind.value !== "own" && <Consent picker={picker} found={found} />}
        </div>
        {route.value.page !== "settings" && (
          <a class="link" href={settingsAddress()} onClick={closeDialog}>
            Download a model, or use a GGUF file
          </a>
        )}
      </div>
    </Dialog>
  );
}

export function showModelPicker(): void {
  const picker = new Picker();
  void picker.open();
  showDialog(<ModelPicker picker={picker} />);
}
