import { useMemo } from "preact/hooks";
import type { Source } from "../api/practiceTypes";
import type { Snippet } from "../api/tutorTypes";
import type { Language, Origin } from "../api/types";
import { Tokens } from "../editor/Code";
import { Button } from "../ui/Button";
import { CopyButton } from "../ui/CopyButton";
import { Icon } from "../ui/Icon";
import { codeBlocks, Markdown } from "../ui/Markdown";
import { Prose } from "../ui/Prose";
import type { Reply } from "./exchange";

/** How a reply's code gets into a cell. */
export interface Inserter {
  label: string;
  insert: (source: Source, origin: Origin) => unknown;
}

function languageOf(fence: string): Language | undefined {
  if (/^(py|python3?)$/i.test(fence)) return "python";
  if (/^c(c|pp|xx|\+\+)$/i.test(fence)) return "cpp";
  return /^c$/i.test(fence) ? "c" : undefined;
}

/** Markdown takes the indentation off a block that stands in a list. */
function isSameCode(one: string, other: string): boolean {
  const bare = (code: string) => code.replace(/^[ \t]+|[ \t\r]+$/gm, "").trim();
  return bare(one) === bare(other);
}

function Outcome({ snippet: { ran, passed, summary } }: { snippet: Snippet }) {
  return (
    <p class={`code-outcome tone-${!ran ? "note" : passed ? "ok" : "warning"}`}>
      <Icon name={!ran ? "info" : passed ? "check" : "warning"} />
      <span>
        <Prose text={summary} />
      </span>
    </p>
  );
}

interface Props {
  text: string;
  reply: Reply;
  /** Absent where the reply can only be read. */
  inserter?: Inserter;
}

/** A reply's Markdown. Under each block of code is how it ran, and what can be done with it. */
export function ReplyText({ text, reply: { snippets, by }, inserter }: Props) {
  const foot = (source: Source, snippet?: Snippet) => (
    <>
      {snippet && <Outcome snippet={snippet} />}
      <div class="code-tools">
        {inserter && (
          <Button
            look="quiet"
            icon="plus"
            onClick={() => inserter.insert(source, by === "hone" ? "learner" : "model")}
          >
            {inserter.label}
          </Button>
        )}
        <CopyButton text={source.code} />
      </div>
    </>
  );
  const underCode = (block: string, fence: string) => {
    const snippet = snippets.find(({ code }) => isSameCode(code, block));
    const language = snippet?.language ?? languageOf(fence);
    return language && foot({ language, code: block.trimEnd() }, snippet);
  };
  // Code that stood in a sentence has no block, so it gets one if it does part of the task.
  const loose = useMemo(() => {
    const telling = snippets.filter(({ label }) => label !== "hint");
    const blocks = telling.length > 0 ? codeBlocks(text) : [];
    return telling.filter(({ code }) => !blocks.some((block) => isSameCode(code, block)));
  }, [snippets, text]);
  return (
    <>
      <Markdown text={text} underCode={underCode} />
      {loose.map((snippet, index) => (
        <div key={index} class="markdown loose-code">
          <p>The code in the text above</p>
          <pre>
            <Tokens code={snippet.code.trimEnd()} language={snippet.language} />
          </pre>
          <div class="code-foot">{foot(snippet, snippet)}</div>
        </div>
      ))}
    </>
  );
}
