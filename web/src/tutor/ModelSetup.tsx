import type { ModelState } from "../models/api";
import { showModelPicker } from "../models/ModelPicker";
import { Button } from "../ui/Button";
import { Command } from "../ui/Command";
import { Spinner } from "../ui/Icon";
import { Prose } from "../ui/Prose";

const START = "llama-server -hf ggml-org/gemma-4-E4B-it-GGUF:Q4_0 --no-mmproj -np 1";

function Choose() {
  return (
    <div class="actions">
      <Button icon="model" onClick={showModelPicker}>
        Choose a model
      </Button>
    </div>
  );
}

/** Stands in for the tutor while there is no model. */
export function ModelSetup({ model }: { model: ModelState }) {
  if (model.loading) {
    return (
      <section class="setup" aria-label="Model">
        <h3>
          <Spinner /> The model is loading
        </h3>
        <p>The tutor will be ready when it has finished. Everything else works meanwhile.</p>
      </section>
    );
  }
  // A server is there, or is waiting for consent, so there is nothing to install.
  if (model.needs_consent || model.api) {
    return (
      <section class="setup" aria-label="Model">
        <h3>{model.needs_consent ? "This model needs your consent" : "The tutor needs a model"}</h3>
        <p>
          <Prose text={model.problem ?? ""} />
        </p>
        <Choose />
      </section>
    );
  }
  return (
    <section class="setup" aria-label="Model">
      <h3>The tutor needs a model</h3>
      <p>It runs on this machine. Running code, explanations and hints work without one.</p>
      <ol>
        <li>
          Install llama.cpp, with Homebrew
          <Command text="brew install llama.cpp" />
          or from conda-forge
          <Command text="conda install -c conda-forge llama.cpp" />
        </li>
        <li>
          Start it. The first time, it downloads 4.6 GB.
          <Command text={START} />
        </li>
      </ol>
      <p>Hone notices by itself when the model is ready. Ollama and LM Studio work too.</p>
      <Choose />
      {model.problem && (
        <details>
          <summary>What Hone found</summary>
          <p>
            <Prose text={model.problem} />
          </p>
        </details>
      )}
    </section>
  );
}
