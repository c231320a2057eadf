import type { Level, MetLevel } from "../api/practiceTypes";

export const MET_LEVELS: MetLevel[] = ["fragile", "with_hints", "alone", "can_transfer"];

/** A level as steps, to go beside its name. */
export function LevelMeter({ level }: { level: Level }) {
  const reached = MET_LEVELS.findIndex((step) => step === level);
  return (
    <span class={`meter series-${level}`} aria-hidden="true">
      {MET_LEVELS.map((step, index) => (
        <span key={step} class={index <= reached ? "reached" : undefined} />
      ))}
    </span>
  );
}
