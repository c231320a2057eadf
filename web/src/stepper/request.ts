import { unsaved } from "../saving/unsaved";
import type { Workspace } from "../workspace/workspace";
import { requestTrace, type Trace, type TraceRequest } from "./api";
import type { Subject } from "./subject";

function requestOf({ notebook, homework, session }: Workspace, subject: Subject): TraceRequest {
  const cell = notebook.cells.value.find(({ id, isCode }) => id === subject.cell && isCode);
  if (!cell) throw new Error("The cell has been deleted, or no longer holds code.");
  if (!cell.mayRun) throw new Error("A model wrote this cell. Read it and run it first.");
  const source = { code: cell.content.text.value, language: cell.type.value.language };

  const { exercise_id } = session.value;
  const given = subject.example ?? subject.input;
  if (exercise_id && given !== undefined) return { ...source, exercise_id, case: given };
  if (!subject.check) return { cell_id: cell.id, stdin: subject.stdin ?? "", confirm: true };

  const { definition } = homework?.checks.all.value.find(({ id }) => id === subject.check) ?? {};
  if (definition?.kind !== "call") throw new Error("The check has been changed or deleted.");
  const lines = [source.code.trimEnd(), "", definition.setup, `result = ${definition.call}`];
  return { ...source, code: lines.filter((line) => line !== undefined).join("\n") };
}

/** Records the subject's code as it is on the screen. */
export async function record(
  workspace: Workspace,
  subject: Subject,
  signal: AbortSignal,
): Promise<Trace> {
  // The program may read any of the session's files, so all of them are saved first.
  await unsaved.flush();
  return requestTrace(requestOf(workspace, subject), signal);
}
