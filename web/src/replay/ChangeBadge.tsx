import type { ChangeName } from "./changes";

const TONES: Record<ChangeName, string> = { Added: "ok", Deleted: "error", Changed: "guess" };

export function ChangeBadge({ name }: { name: ChangeName | null }) {
  return name && <span class={`badge change tone-${TONES[name]}`}>{name}</span>;
}
