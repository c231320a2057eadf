import type { ComponentChildren } from "preact";
import { size } from "../base/format";
import { Button } from "../ui/Button";
import { Icon, Spinner, type IconName } from "../ui/Icon";
import { Prose } from "../ui/Prose";
import type { Listing, Model } from "./api";
import type { Picker } from "./picker";
import { depot } from "./weights";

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
  const weight = bytes && size(bytes);
  return [!chats && "Not for chat", loaded && "In memory", weight].filter(Boolean).join(" · ");
}

interface RowProps {
  name: string;
  checked: boolean;
  disabled: boolean;
  onPick: () => void;
  children?: ComponentChildren;
}

function Row({ name, onPick, children, ...state }: RowProps) {
  return (
    <label title={name}>
      <input type="radio" name="model" {...state} onChange={onPick} />
      <span class="clipped">{name}</span>
      <span class="row-fact">{children}</span>
    </label>
  );
}

function Rows({ picker, found }: { picker: Picker; found: Listing }) {
  const rank = ({ chats, cloud_host }: Model) => (!chats ? 2 : cloud_host ? 1 : 0);
  return (
    <div class="model-rows" role="radiogroup" aria-label="Models">
      {[...found.models]
        .sort((left, right) => rank(left) - rank(right))
        .map((model) => (
          <Row
            key={model.name}
            name={model.name}
            checked={model === picker.model.value}
            disabled={found.fixed.model}
            onPick={() => picker.pick(model)}
          >
            {model.cloud_host && <Icon name="globe" />}
            {facts(model)}
          </Row>
        ))}
    </div>
  );
}

/** The weights that have been downloaded, and the learner's own file if that is in use. */
function OwnRows({ picker, saved: { current, fixed } }: { picker: Picker; saved: Listing }) {
  const files = depot
    .ofKind("chat")
    .flatMap(({ path, title, size: bytes }) => (path ? { path, title, fact: size(bytes) } : []));
  const path = current.own?.file;
  if (path && !files.some((file) => file.path === path)) {
    files.push({ path, title: current.name ?? path, fact: "Your file" });
  }
  if (files.length === 0) {
    const text = "Hone runs a model that it has downloaded, or a GGUF file of yours.";
    return <State icon="download" title="Nothing is downloaded yet" text={text} />;
  }
  return (
    <div class="model-rows" role="radiogroup" aria-label="Models">
      {files.map(({ path, title, fact }) => (
        <Row
          key={path}
          name={title}
          checked={path === picker.file.value}
          disabled={fixed.file}
          onPick={() => (picker.file.value = path)}
        >
          {fact}
        </Row>
      ))}
    </div>
  );
}

/** The server's models, or what stands in their way. */
export function ModelList({ picker }: { picker: Picker }) {
  const found = picker.found.value;
  const failure = picker.failure.value;
  const saved = picker.saved.value;
  if (saved && picker.kind.value === "own") return <OwnRows picker={picker} saved={saved} />;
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
