export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

export function duration(ms: number): string {
  if (ms < 1) return "<1 ms";
  return ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`;
}

/** A stretch of work, to the minute. */
export function span(ms: number): string {
  const minutes = Math.round(ms / 60_000);
  if (minutes < 60) return `${minutes || "<1"} min`;
  return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

export function size(bytes: number): string {
  if (bytes < 1000) return `${bytes} B`;
  if (bytes < 1e6) return `${Math.round(bytes / 1000)} kB`;
  const [amount, unit] = bytes < 1e9 ? [bytes / 1e6, "MB"] : [bytes / 1e9, "GB"];
  return `${amount.toFixed(amount < 100 ? 1 : 0)} ${unit}`;
}

export function ago(time: string): string {
  const date = new Date(time);
  const minutes = Math.floor((Date.now() - date.getTime()) / 60_000);
  const hours = Math.floor(minutes / 60);
  const days = Math.floor(hours / 24);
  if (minutes < 1) return "just now";
  if (hours < 1) return `${count(minutes, "minute")} ago`;
  if (days < 1) return `${count(hours, "hour")} ago`;
  if (days < 7) return `${count(days, "day")} ago`;
  return date.toLocaleDateString(undefined, { dateStyle: "medium" });
}

/** "today", "tomorrow" or "in 5 days", by the calendar. */
export function dayFromNow(time: string): string {
  const midnight = (date: Date) => date.setHours(0, 0, 0, 0);
  const days = Math.round((midnight(new Date(time)) - midnight(new Date())) / 86_400_000);
  return days < 1 ? "today" : days === 1 ? "tomorrow" : `in ${days} days`;
}
