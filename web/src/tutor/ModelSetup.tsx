import type { ComponentChildren } from "preact";
import { modelsApi, type ModelState } from "../models/api";
import { FixedNotice, showModelPicker } from "../models/ModelPicker";
import { Offer, offered } from "../models/Offer";
import { absenceOf, OwnSwitch, OwnTrouble } from "../models/standing";
import { useLoaded } from "../shell/loaded";
import { settingsAddress } from "../shell/route";
import { Button } from "../ui/Button";
import { Spinner } from "../ui/Icon";
import { Prose } from "../ui/Prose";

function Frame({ title, children }: { title: ComponentChildren; children: ComponentChildren }) {
  return (
    <section class="setup" aria-label="Model">
      <h3>{title}</h3>
      {children}
    </section>
  );
}

function Choose({ children }: { children?: ComponentChildren }) {
  return (
    <div class="actions">
      {children}
      <Button icon="model" onClick={showModelPicker}>
        Choose a model
      </Button>
      <a class="button quiet" href={settingsAddress()}>
        Open Settings
      </a>
    </div>
  );
}

function NoServer({ problem }: { problem?: string }) {
  const listing = useLoaded(modelsApi.list).value;
  const weights = offered().filter(({ kind }) => kind === "chat");
  return (
    <Frame title="The tutor needs a model">
      <p>It runs on this machine. Running code, explanations and hints work without one.</p>
      {listing && <FixedNotice listing={listing} />}
      {listing?.fixed.file === false && weights.length > 0 && <Offer weights={weights} />}
      <p>Hone can use a running Ollama, LM Studio or llama-server, or a GGUF file of yours.</p>
      <Choose />
      {problem && (
        <details>
          <summary>What Hone found</summary>
          <p>
            <Prose text={problem} />
          </p>
        </details>
      )}
    </Frame>
  );
}

/** Stands in for the tutor while there is no model. */
export function ModelSetup({ model }: { model: ModelState }) {
  if (model.loading) {
    return (
      <Frame
        title={
          <>
            <Spinner /> The model is loading
          </>
        }
      >
        <p>The tutor will be ready when it has finished. Everything else works meanwhile.</p>
      </Frame>
    );
  }
  if (model.own) {
    return (
      <Frame title={absenceOf(model)}>
        <OwnTrouble own={model.own} />
        <Choose>
          <OwnSwitch own={model.own} />
        </Choose>
      </Frame>
    );
  }
  // A server is there, or is waiting for consent, so there is nothing to download.
  if (model.needs_consent || model.api) {
    return (
      <Frame
        title={model.needs_consent ? "This model needs your consent" : "The tutor needs a model"}
      >
        <p>
          <Prose text={model.problem ?? ""} />
        </p>
        <Choose />
      </Frame>
    );
  }
  return <NoServer problem={model.problem} />;
}
