import { useState } from "preact/hooks";
import { health } from "../shell/health";
import { Disclosure } from "../ui/Disclosure";
import { ModelSetup } from "./ModelSetup";

/** One line while there is no model, which unfolds to say how to get one. */
export function NoModel({ text }: { text: string }) {
  const [open, setOpen] = useState(false);
  const model = health.value?.model;
  if (!model || model.reachable) return null;
  return (
    <div class="no-model">
      <div class="no-model-line">
        <p>{model.loading ? "The model is loading." : text}</p>
        <Disclosure
          label={model.loading ? "Details" : "Set one up"}
          open={open}
          onToggle={setOpen}
        />
      </div>
      {open && <ModelSetup model={model} />}
    </div>
  );
}
