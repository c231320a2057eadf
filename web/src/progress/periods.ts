import type { Day } from "../api/practiceTypes";

const DAY_MS = 86_400_000;
const MIN_PERIODS = 14;
const MAX_PERIODS = 60;
const WEEK = 7;

export interface Period extends Omit<Day, "date"> {
  /** Its first day. */
  label: string;
}

/** Dates are counted as days in UTC, where every day is as long as the next. */
function dayNumber(date: string): number {
  return Date.parse(date) / DAY_MS;
}

function today(): number {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}

function labelOf(day: number, withYear: boolean): string {
  return new Date(day * DAY_MS).toLocaleDateString(undefined, {
    timeZone: "UTC",
    day: "numeric",
    month: "short",
    year: withYear ? "numeric" : undefined,
  });
}

/** The time from the first activity until today, in days, or in weeks when days are too many. */
export function periodsOf(days: Day[]): { length: number; periods: Period[] } {
  const numbered = days.map((day) => ({ ...day, number: dayNumber(day.date) }));
  const end = Math.max(today(), numbered.at(-1)?.number ?? 0) + 1;
  const span = Math.max(end - (numbered[0]?.number ?? end), MIN_PERIODS);
  const length = span <= MAX_PERIODS ? 1 : WEEK * Math.ceil(span / WEEK / MAX_PERIODS);
  const amount = Math.ceil(span / length);
  const periods = Array.from({ length: amount }, (_, index) => {
    const start = end - (amount - index) * length;
    const soFar = numbered.filter(({ number }) => number < start + length);
    const within = soFar.filter(({ number }) => number >= start);
    const sum = (key: "attempts" | "solved" | "hints") =>
      within.reduce((total, day) => total + day[key], 0);
    return {
      label: labelOf(start, span > 365),
      attempts: sum("attempts"),
      solved: sum("solved"),
      hints: sum("hints"),
      levels: soFar.at(-1)?.levels ?? { fragile: 0, with_hints: 0, alone: 0, can_transfer: 0 },
    };
  });
  return { length, periods };
}
