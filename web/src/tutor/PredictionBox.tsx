import { useRef } from "preact/hooks";
import { dispatchKey } from "../base/keys";
import { Button } from "../ui/Button";
import { Keys } from "../ui/Keys";
import { attempt } from "../ui/toasts";
import { useAutoHeight } from "../ui/useAutoHeight";
import type { Workspace } from "../workspace/workspace";
import { predict } from "./actions";
import { MAX_QUESTION_CHARACTERS } from "./Composer";

/** Takes the answer to "what does your code give here?". */
export function PredictionBox({ workspace }: { workspace: Workspace }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const { prediction } = workspace.conversation;
  const send = () => attempt(() => predict(workspace));
  useAutoHeight(field, prediction.value);
  return (
    <div class="prediction-box">
      <textarea
        ref={field}
        class="mono"
        rows={1}
        aria-label="What your code gives"
        placeholder="What your code gives"
        spellcheck={false}
        maxLength={MAX_QUESTION_CHARACTERS}
        value={prediction.value}
        onInput={(event) => (prediction.value = event.currentTarget.value)}
        onKeyDown={(event) =>
          dispatchKey(event, { Enter: send, Escape: () => workspace.returnToCode() })
        }
      />
      <Button look="primary" disabled={!prediction.value.trim()} onClick={send}>
        Answer
      </Button>
      <span class="key-hint">
        <Keys chord="Shift-Enter" /> adds a line
      </span>
    </div>
  );
}
