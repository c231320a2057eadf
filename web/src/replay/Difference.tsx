import { useMemo, useState } from "preact/hooks";
import { count } from "../base/format";
import { syntaxOf } from "../editor/syntax";
import { difference, type Hunk, type Line } from "./hunks";

/** The most lines of one hunk that are drawn unasked, and how many more each request brings. */
const PAGE_LINES = 400;
/** Unchanged lines that stay at each end of a fold. */
const CONTEXT_LINES = 3;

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

function rowsOf({ same, before, after }: Hunk, beside: boolean): Row[] {
  if (beside) {
    return Array.from({ length: Math.max(before.length, after.length) }, (_, index) => [
      [before[index], same ? "same" : "removed"],
      [after[index], same ? "same" : "added"],
    ]);
  }
  if (same) return after.map((line) => [[line, "same"]]);
  // Typing only adds to a line, and showing what it was as well would make the code jump about.
  const hasLoss =
    after.length === 0 ||
    before.length > after.length ||
    before.some(({ tokens }) => tokens.some(({ changed }) => changed));
  return [
    ...(hasLoss ? before : []).map((line): Row => [[line, "removed"]]),
    ...after.map((line): Row => [[line, "added"]]),
  ];
}

function HunkView({ hunk, beside, brief }: { hunk: Hunk; beside: boolean; brief: boolean }) {
  const [pages, setPages] = useState(0);
  const rows = rowsOf(hunk, beside);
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
  /** In two columns. */
  beside?: boolean;
  /** Folds the unchanged lines that are far from a change. */
  brief?: boolean;
}

/** A text to read, with what it has gained and lost. It is drawn again only when it changes. */
export function Difference({ before, after, syntax, label, beside = false, brief = false }: Props) {
  const hunks = useMemo(
    () =>
      difference(before, after, syntaxOf(syntax)).map((hunk, index) => (
        <HunkView key={index} hunk={hunk} beside={beside} brief={brief} />
      )),
    [before, after, syntax, beside, brief],
  );
  return (
    <pre class={`listing difference ${beside ? "beside" : ""}`} role="group" aria-label={label}>
      {hunks}
    </pre>
  );
}
