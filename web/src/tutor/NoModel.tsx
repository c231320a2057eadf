import { useState } from "preact/hooks";
import type { ModelState } from "../models/api";
import { health } from "../shell/health";
import { Disclosure } from "../ui/Disclosure";
import { ModelSetup } from "./ModelSetup";

/** One line while there is no model, which unfolds to say how to get one. */
export function NoModel({ text }: { text: string }) {
  const [open, setOpen] = useState(false);
  const model: ModelState | undefined = health.value?.model;
  if (!model || model.reachable) return null;
  const pending = model.loading
    ? "The model is loading."
    : model.needs_consent
      ? "The model needs your consent."
      : null;
  return (
    <div class="no-model">
      <div class="no-model-line">
        <p>{pending ?? text}</p>
        <Disclosure label={pending ? "Details" : "Set one up"} open={open} onToggle={setOpen} />
      </div>
      {open && <ModelSetup model={model} />}
    </div>
  );
}
