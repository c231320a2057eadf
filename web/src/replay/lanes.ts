import type { Lane } from "../api/timelineTypes";

export const LANE_NAMES: Record<Lane, string> = {
  edit: "Edits",
  run: "Runs",
  error: "Errors",
  hint: "Hints",
  reveal: "Reveals",
  mode: "Modes",
  checklist: "Checklist",
  note: "Notes",
  other: "Other",
};

export const LANES = Object.keys(LANE_NAMES) as Lane[];

export const RUN_LANES: Lane[] = ["run", "error"];
