import type { Outcome } from "../api/types";

export const OUTCOME_NAMES: Record<Outcome, string> = {
  ok: "Finished",
  error: "Failed",
  compile_error: "Did not compile",
  crashed: "Crashed",
  time_limit: "Ran out of time",
  memory_limit: "Ran out of memory",
  output_limit: "Wrote too much",
  stopped: "Stopped",
  blocked: "Blocked",
  sandbox_failure: "Could not run",
};
