import type { Day } from "../api/practiceTypes";
import { count } from "../base/format";
import { LEVEL_NAMES } from "../practice/names";
import { MET_LEVELS } from "./LevelMeter";
import { periodsOf, type Period } from "./periods";
import { Plot, type Series } from "./Plot";

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function Plots({ days }: { days: Day[] }) {
  const { length, periods } = periodsOf(days);
  const labels = periods.map(({ label }) => label);
  const unit = length === 1 ? "day" : length === 7 ? "week" : count(length / 7, "week");
  const series = (id: string, name: string, pick: (period: Period) => number): Series => ({
    id,
    name,
    values: periods.map(pick),
  });
  const activity = [
    series("solved", "Solved", ({ solved }) => solved),
    series("tried", "Other checks", ({ attempts, solved }) => attempts - solved),
    series("hints", "Hints", ({ hints }) => hints),
  ];
  const mastery = MET_LEVELS.toReversed().map((level) =>
    series(level, LEVEL_NAMES[level], ({ levels }) => levels[level]),
  );
  const totals = activity.map(({ name, values }) => `${name}: ${sum(values)}.`).join(" ");
  const latest = mastery.map(({ name, values }) => `${name}: ${values.at(-1) ?? 0}.`).join(" ");
  return (
    <div class="halves">
      <Plot
        title={`Activity by ${unit}`}
        summary={`You practised on ${count(days.length, "day")}. ${totals}`}
        labels={labels}
        series={activity}
      />
      <Plot
        title="Mastery over time"
        summary={`Concepts at each level, by ${unit}. The latest: ${latest}`}
        labels={labels}
        series={mastery}
      />
    </div>
  );
}
