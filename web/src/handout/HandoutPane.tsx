import { useLayoutEffect, useRef } from "preact/hooks";
import type { Handout, Sheet } from "../api/homeworkTypes";
import { useCue } from "../base/cue";
import { count } from "../base/format";
import { dispatchKey } from "../base/keys";
import type { HomeworkProps } from "../homework/homework";
import { Blank, Loading } from "../ui/Blank";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { handoutPane } from "../workspace/panes";
import { markedPassage, type Reader } from "./reader";
import { SheetView } from "./SheetView";

export const HANDOUT_CHORD = "Mod-e";

function Pages({ reader, sheet }: { reader: Reader; sheet: Sheet }) {
  const box = useRef<HTMLDivElement>(null);
  const reveal = ({ focus }: { focus: boolean }) => {
    const mark = box.current?.querySelector("mark");
    const isTall = (mark?.offsetHeight ?? 0) > (box.current?.clientHeight ?? 0);
    mark?.scrollIntoView({ block: isTall ? "start" : "center", inline: "nearest" });
    if (focus) (mark ?? box.current)?.focus({ preventScroll: true });
  };
  useLayoutEffect(() => reveal({ focus: false }), []);
  // The pane around it is unfolded later in the same turn.
  useCue(reader.reveal, (how) => requestAnimationFrame(() => reveal(how)));
  return (
    <div
      ref={box}
      class="handout-pages"
      role="document"
      aria-label="Text of the handout"
      tabIndex={0}
    >
      {sheet.scanned && (
        <Notice
          tone="warning"
          text="This was read from a scan, so some letters and digits may be wrong. Compare names and numbers with the original."
        />
      )}
      <SheetView sheet={sheet} marked={markedPassage.value} />
    </div>
  );
}

function Content({ reader }: { reader: Reader }) {
  const sheet = reader.sheet.value;
  const failure = reader.failure.value;
  if (sheet) return <Pages reader={reader} sheet={sheet} />;
  if (!failure) return <Loading text="Opening the handout" />;
  return (
    <Blank icon="alert" title="Cannot open the handout" text={failure}>
      <Button onClick={() => reader.load()}>Try again</Button>
    </Blank>
  );
}

export function HandoutPane({
  workspace,
  homework: { reader },
  handout,
}: HomeworkProps & { handout: Handout }) {
  const { name, pages } = handout;
  const leave = () => {
    if (!reader.leave()) workspace.returnToCode();
  };
  const fold = () => {
    handoutPane.show(false);
    leave();
  };
  return (
    <div class="handout" onKeyDown={(event) => dispatchKey(event, { Escape: leave })}>
      <div class="pane-bar">
        <h2>Handout</h2>
        <span class="clipped muted" title={name}>
          {name}
          {pages > 1 && ` · ${count(pages, "page")}`}
        </span>
        <Button icon="download" label="Download the original" onClick={() => reader.download()} />
        <Button icon="close" label="Fold the handout" chord={HANDOUT_CHORD} onClick={fold} />
      </div>
      <Content reader={reader} />
    </div>
  );
}
