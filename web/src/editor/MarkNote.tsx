import { Icon, type IconName } from "../ui/Icon";
import { TONE_ICONS } from "../ui/Notice";
import { Prose } from "../ui/Prose";
import type { Mark } from "./marks";

export const MARK_ICONS: Record<Mark["look"], IconName> = {
  ...TONE_ICONS,
  proved: "target",
  guess: "question",
};

interface Props {
  mark: Mark;
  open: boolean;
  stale: boolean;
  onToggle?: () => void;
}

/** A mark's words, under its line or in a tooltip. */
export function MarkNote({ mark, open, stale, onToggle }: Props) {
  const { look, title, explanation } = mark;
  return (
    <div class={`mark-note tone-${stale ? "note" : look}`}>
      <Icon name={MARK_ICONS[look]} />
      <div class="mark-title" onClick={onToggle}>
        <span>
          <Prose text={title} />
        </span>
        {stale && <span class="mark-age">before your edit</span>}
        {onToggle && explanation && <Icon name="chevronDown" />}
      </div>
      {open && explanation && (
        <p>
          <Prose text={explanation} />
        </p>
      )}
    </div>
  );
}
