import type { Mode } from "../api/types";
import { Switch } from "../ui/Switch";

export const MODES: Record<Mode, { name: string; promise: string }> = {
  socratic: {
    name: "Socratic",
    promise: "The tutor asks questions that lead you to the answer, and leaves the code to you.",
  },
  direct: {
    name: "Direct",
    promise: "The tutor explains plainly, and shows code where that helps.",
  },
};

export function ModeSwitch({ mode, onChoose }: { mode: Mode; onChoose: (mode: Mode) => unknown }) {
  const choices = (Object.keys(MODES) as Mode[]).map((value) => ({
    value,
    name: MODES[value].name,
    title: MODES[value].promise,
  }));
  return <Switch label="Tutor mode" choices={choices} chosen={mode} onChoose={onChoose} />;
}
