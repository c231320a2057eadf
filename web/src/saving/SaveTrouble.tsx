import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { Raw } from "../ui/Raw";
import type { SavedText } from "./savedText";

interface Props {
  text: SavedText;
  /** Stores our text somewhere new, so that both survive. */
  keepCopy?: (ours: string) => Promise<unknown>;
}

/** Says why a text is not being saved, and offers the ways out of a conflict. */
export function SaveTrouble({ text, keepCopy }: Props) {
  const theirs = text.conflict.value;
  const refusal = text.refusal.value;
  if (theirs === null) {
    return refusal === null ? null : <Notice tone="error" text={`Not saved. ${refusal}`} />;
  }
  const keepBoth = async () => {
    await keepCopy?.(text.text.value);
    // Meanwhile the other version may have moved on.
    text.resolve(text.saved.value.text);
  };
  return (
    <div class="conflict" role="alert">
      <p>
        <strong>This was also changed elsewhere.</strong> The other version reads:
      </p>
      <Raw text={theirs} />
      <div class="actions">
        {keepCopy && (
          <Button look="primary" onClick={keepBoth}>
            Keep both
          </Button>
        )}
        <Button onClick={() => text.resolve(text.text.value)}>Keep mine</Button>
        <Button onClick={() => text.resolve(theirs)}>Use the other</Button>
      </div>
    </div>
  );
}
