// A deadline's time is a date, or a date and a time with or without an offset.

import { count } from "../base/format";

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

function hasClock(time: string): boolean {
  return time.includes("T");
}

/** A day is due when it ends, on the learner's clock. */
function momentOf(time: string): Date {
  return new Date(hasClock(time) ? time : `${time}T23:59:59`);
}

/** The month is always a word, so that it cannot be taken for the day. */
export function dueName(time: string, { inFull = false } = {}): string {
  const moment = momentOf(time);
  const showsYear = inFull || moment.getFullYear() !== new Date().getFullYear();
  return moment.toLocaleString(undefined, {
    weekday: "short",
    day: "numeric",
    month: inFull ? "long" : "short",
    year: showsYear ? "numeric" : undefined,
    ...(hasClock(time) && { hour: "numeric", minute: "2-digit" }),
  });
}

export function timeLeft(time: string, now: number): { text: string; isNear: boolean } {
  const ms = momentOf(time).getTime() - now;
  if (ms < 0) return { text: "now past", isNear: false };
  const amount =
    ms < HOUR_MS
      ? count(Math.ceil(ms / 60_000), "minute")
      : ms < 2 * DAY_MS
        ? count(Math.floor(ms / HOUR_MS), "hour")
        : count(Math.floor(ms / DAY_MS), "day");
  return { text: `${amount} left`, isNear: ms < DAY_MS };
}

/** The values of a date field and a time field, on the learner's clock. */
export function fieldsOf(time: string | null): { day: string; clock: string } {
  if (!time || !hasClock(time)) return { day: time ?? "", clock: "" };
  const moment = momentOf(time);
  const local = new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString();
  return { day: local.slice(0, 10), clock: local.slice(11, 16) };
}
