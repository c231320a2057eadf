import type { Quoted } from "../api/homeworkTypes";
import { Button } from "../ui/Button";
import { Prose } from "../ui/Prose";
import { Letters } from "./letters";
import type { Reader } from "./reader";

interface Props {
  reader: Reader;
  quoted: Quoted;
  /** Only the way to the place, without its words. */
  brief?: boolean;
}

/** The handout's own words, which lead to where it has them. */
export function Quotation({ reader, quoted: { quote, place }, brief }: Props) {
  if (!place) {
    return !quote || brief ? null : (
      <div class="quotation">
        <span class="quotation-text" dir="auto">
          <Prose text={quote} />
        </span>
        <span class="quotation-source">From an earlier handout</span>
      </div>
    );
  }
  const source = place.page ? `Handout, page ${place.page}` : "Handout";
  if (brief) {
    return (
      <Button look="quiet" icon="handout" onClick={() => reader.show(place)}>
        {source}
      </Button>
    );
  }
  // The sheet has the same words without the file's markup.
  const block = reader.sheet.value?.blocks[place.block];
  return (
    <button class="quotation" title="Show this in the handout" onClick={() => reader.show(place)}>
      <span class="quotation-text" dir="auto">
        {block ? new Letters(block).draw(place) : quote}
      </span>
      <span class="quotation-source link">{source}</span>
    </button>
  );
}
