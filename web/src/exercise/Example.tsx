import { useRef } from "preact/hooks";
import type { LessonExample } from "../api/practiceTypes";
import type { CellModel } from "../notebook/cell";
import { useAutoHeight } from "../ui/useAutoHeight";

/** The lines that a run of a lesson's example is given. */
export function ExampleInput({ cell }: { cell: CellModel }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const text = cell.typed.value;
  useAutoHeight(field, text);
  return (
    <label class="example-part">
      <span>Typed for you</span>
      <textarea
        ref={field}
        rows={1}
        spellcheck={false}
        placeholder="Nothing. You type while it runs"
        value={text}
        onInput={(event) => (cell.typed.value = event.currentTarget.value)}
      />
    </label>
  );
}

/** What the lesson says that its example does. It gives way to a real run, and to any change. */
export function ExampleOutcome({ cell, example }: { cell: CellModel; example: LessonExample }) {
  const { output, error } = example;
  const hasRun = cell.result.value ?? cell.failure.value ?? cell.live.value?.revealed.value;
  if (hasRun || !cell.isAsInLesson.value) return null;
  return (
    <>
      {output && (
        <div class="example-part">
          <span>It prints</span>
          <pre>{output.trimEnd()}</pre>
        </div>
      )}
      {error && (
        <div class="example-part">
          <span>It goes wrong</span>
          <p>
            <code>{error.trim()}</code> <span class="muted">Run it to see why.</span>
          </p>
        </div>
      )}
    </>
  );
}
