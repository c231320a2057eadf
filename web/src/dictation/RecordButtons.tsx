import { useEffect } from "preact/hooks";
import { Button } from "../ui/Button";
import type { Workspace } from "../workspace/workspace";
import {
  DICTATE_CHORD,
  recordingFor,
  THINK_ALOUD_CHORD,
  toggleDictation,
  toggleThinkingAloud,
  type Target,
} from "./dictation";

/** Whether the owner has the microphone, which is closed when its button leaves the page. */
function useListening(owner: object): boolean {
  useEffect(() => () => recordingFor(owner)?.finish(), [owner]);
  const phase = recordingFor(owner)?.phase.value;
  return phase === "opening" || phase === "listening";
}

interface Props {
  target: Target;
  /** Gives the focus back to the text. */
  onUse?: () => void;
}

export function DictateButton({ target, onUse }: Props) {
  const listening = useListening(target.owner);
  return (
    <Button
      class="dictate"
      look={listening ? "danger" : "quiet"}
      icon={listening ? "stop" : "microphone"}
      label={listening ? "Finish dictating" : "Dictate"}
      chord={DICTATE_CHORD}
      onClick={() => {
        onUse?.();
        toggleDictation(target);
      }}
    />
  );
}

export function ThinkAloudButton({ workspace }: { workspace: Workspace }) {
  const listening = useListening(workspace.timeline);
  return (
    <Button
      look={listening ? "danger" : "quiet"}
      icon="waves"
      label={listening ? "Stop thinking aloud" : "Think aloud"}
      chord={THINK_ALOUD_CHORD}
      onClick={() => toggleThinkingAloud(workspace)}
    />
  );
}
