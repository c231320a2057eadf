import { useMemo, useState } from "preact/hooks";
import { count } from "../base/format";
import { syntaxOf } from "../editor/syntax";
import { difference, type Hunk, type Line } from "./hunks";

/** The most lines of one hunk that are drawn unasked, and how many more each request brings. */
const PAGE_LINES = 400;
/** Unchanged lines that stay at each end of a fold. */
const CONTEXT_LINES = 3;

/**
 * Where a new line stands to the old one. `typing` is `under`, but leaves out an old line that has
 * lost nothing, so that the code does not jump about with each keystroke.
 */
export type Layout = "under" | "beside" | "typing";

type Look = "same" | "removed" | "added";

const SPOKEN: Record<Look, string> = { same: "", removed: "Removed: ", added: "Added: " };

function LineView({ line, look }: { line: Line | undefined; look: Look }) {
  if (!line) return <span class="listing-line absent" />;
  return (
    <span class={`listing-line ${look}`} data-number={line.number}>
      {look !== "same" && <span class="spoken">{SPOKEN[look]}</span>}
      {line.tokens.map(({ text, classes, changed }, index) => (
        <span key={index} class={changed ? `${classes} differs` : classes}>
          {text}
        </span>
      ))}
      {"\n"}
    </span>
  );
}

type Row = [line: Line | undefined, look: Look][];

function rowsOf({ same, before, after }: Hunk, layout: Layout): Row[] {
  if (layout === "beside") {
    return Array.from({ length: Math.max(before.length, after.length) }, (_, index) => [
      [before[index], same ? "same" : "removed"],
      [after[index], same ? "same" : "added"],
    ]);
  }
  if (same) return after.map((line) => [[line, "same"]]);
  const showsOld =
    layout === "under" ||
    before.length > after.length ||
    before.some(({ tokens }) => tokens.some(({ changed }) => changed));
  return [
    ...(showsOld ? before : []).map((line): Row => [[line, "removed"]]),
    ...after.map((line): Row => [[line, "added"]]),
  ];
}

function HunkView({ hunk, layout, brief }: { hunk: Hunk; layout: Layout; brief: boolean }) {
  const [pages, setPages] = useState(0);
  const rows = rowsOf(hunk, layout);
  const head = (brief && hunk.same ? CONTEXT_LINES : PAGE_LINES) + pages * PAGE_LINES;
  const folded = rows.length - head - CONTEXT_LINES;
  const draw = (some: Row[]) =>
    some.flat().map(([line, look], index) => <LineView key={index} line={line} look={look} />);
  if (folded <= CONTEXT_LINES) return <>{draw(rows)}</>;
  return (
    <>
      {draw(rows.slice(0, head))}
      <button class="fold" onClick={() => setPages(pages + 1)}>
        {count(folded, hunk.same ? "more unchanged line" : "more line")}
      </button>
      {draw(rows.slice(-CONTEXT_LINES))}
    </>
  );
}

interface Props {
  before: string | null;
  after: string | null;
  /** A language's name or a file's extension. */
  syntax: string;
  label: string;
  layout?: Layout;
  /** Folds the unchanged lines that are far from a change. */
  brief?: boolean;
}

/** A text to read, with what it has gained and lost. It is drawn again only when it changes. */
export function Difference({
  before,
  after,
  syntax,
  label,
  layout = "under",
  brief = false,
}: Props) {
  const hunks = useMemo(
    () =>
      difference(before, after, syntaxOf(syntax)).map((hunk, index) => (
        <HunkView key={index} hunk={hunk} layout={layout} brief={brief} />
      )),
    [before, after, syntax, layout, brief],
  );
  return (
    <pre class={`listing difference ${layout}`} role="group" aria-label={label}>
      {hunks}
    </pre>
  );
}
