import { computed, effect, untracked } from "@preact/signals";
import { health } from "../shell/health";
import { onReturn } from "../shell/loaded";
import { exam } from "./exam";
import { depot } from "./weights";

/** Changes when another model comes into use, here or by a command. Null until Hone answers. */
const modelInUse = computed(() => {
  const model = health.value?.model;
  return model ? (model.own?.file ?? model.name ?? "") : null;
});

function reload(): void {
  if (modelInUse.value === null) return;
  untracked(() => {
    void depot.reload();
    void exam.reload();
  });
}

/** Keeps the downloads and the exam current on every page. */
export function watchModels(): void {
  effect(reload);
  onReturn(reload);
}
