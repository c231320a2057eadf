import { Button } from "../ui/Button";
import type { Pane } from "../workspace/panes";

/** Folds the pane, or shows it and calls `onShow`. */
export function TutorButton({ pane, onShow }: { pane: Pane; onShow: () => void }) {
  const shown = pane.shown.value;
  return (
    <Button
      look="quiet"
      class="tutor-button"
      icon="paneRight"
      label="Tutor pane"
      chord="Mod-j"
      pressed={shown}
      onClick={() => (shown ? pane.show(false) : onShow())}
    >
      Tutor
    </Button>
  );
}
