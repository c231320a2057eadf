import type { Rule, Verdict } from "../api/practiceTypes";
import type { IconName } from "../ui/Icon";

export const VERDICT_NAMES: Record<Verdict, string> = {
  passed: "Passed",
  wrong_answer: "Wrong answer",
  printed: "Printed, not returned",
  no_result: "Ended without an answer",
  error: "Stopped with an error",
  crashed: "Crashed",
  time_limit: "Ran out of time",
  memory_limit: "Ran out of memory",
  output_limit: "Wrote too much",
  compile_error: "Did not compile",
  blocked: "Blocked",
  skipped: "Skipped",
};

export function lookOf(verdict: Verdict): { tone: string; icon: IconName } {
  if (verdict === "passed") return { tone: "tone-ok", icon: "check" };
  if (verdict === "skipped") return { tone: "tone-note", icon: "minus" };
  return { tone: "tone-error", icon: "close" };
}

export function standingOfRule({ passed, undecided }: Pick<Rule, "passed" | "undecided">) {
  if (undecided) return { name: "Not decided", ...lookOf("skipped") };
  return {
    name: passed ? "Rule kept" : "Rule broken",
    ...lookOf(passed ? "passed" : "wrong_answer"),
  };
}
