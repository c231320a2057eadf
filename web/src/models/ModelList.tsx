import type { ComponentChildren } from "preact";
import { size } from "../base/format";
import { Button } from "../ui/Button";
import { Icon, Spinner, type IconName } from "../ui/Icon";
import { Prose } from "../ui/Prose";
import type { Listing, Model } from "./api";
import type { Picker } from "./picker";

interface StateProps {
  icon?: IconName;
  title: string;
  text?: string;
  children?: ComponentChildren;
}

function State({ icon, title, text, children }: StateProps) {
  return (
    <div class="model-state">
      <div role="status">
        <h3>
          {icon ? <Icon name={icon} /> : <Spinner />} {title}
        </h3>
        {text && (
          <p>
            <Prose text={text} />
          </p>
        )}
      </div>
      {children}
    </div>
  );
}

function facts({ chats, cloud_host, loaded, size: bytes }: Model): string {
  if (cloud_host) return `Runs at ${cloud_host}`;
  const weight = bytes && (bytes < 1e9 ? size(bytes) : `${(bytes / 1e9).toFixed(1)} GB`);
  return [!chats && "Not for chat", loaded && "In memory", weight].filter(Boolean).join(" · ");
}

function Rows({ picker, found }: { picker: Picker; found: Listing }) {
  const rank = ({ chats, cloud_host }: Model) => (!chats ? 2 : cloud_host ? 1 : 0);
  return (
    <div class="model-rows" role="radiogroup" aria-label="Models">
      {[...found.models]
        .sort((left, right) => rank(left) - rank(right))
        .map((model) => (
          <label key={model.name} title={model.name}>
            <input
              type="radio"
              name="model"
              checked={model === picker.model.value}
              disabled={found.fixed.model}
              onChange={() => picker.pick(model)}
            />
            <span class="clipped">{model.name}</span>
            <span class="row-fact">
              {model.cloud_host && <Icon name="globe" />}
              {facts(model)}
            </span>
          </label>
        ))}
    </div>
  );
}

/** The server's models, or what stands in their way. */
export function ModelList({ picker }: { picker: Picker }) {
  const found = picker.found.value;
  const failure = picker.failure.value;
  if (failure) return <State icon="alert" title="Cannot look there" text={failure} />;
  if (!found) return <State title="Looking for models" />;
  if (found.choice.api === "none") {
    const text = "Running code, explanations and hints work without a model.";
    return <State icon="model" title="The model is off" text={text} />;
  }
  if (found.models.length > 0) return <Rows picker={picker} found={found} />;

  const { needs_consent, destination, loading, api, problem } = found.current;
  if (needs_consent && !found.fixed.consent) {
    const text = `Hone has sent nothing to ${destination}. Connecting asks only for its list of models.`;
    return (
      <State icon="globe" title="That is another machine" text={text}>
        <Button onClick={() => picker.connect()}>Connect</Button>
      </State>
    );
  }
  const title = loading ? "The model is loading" : api ? "No models yet" : "No server to use";
  return <State icon="model" title={title} text={problem} />;
}
