import type { Language } from "../api/types";
import { Tokens } from "../editor/Code";

const MAX_LINES = 7;
const MAX_CHARACTERS = 1000;

/** The first lines of a program, as decoration. */
export function Excerpt({ code, language }: { code: string; language: Language }) {
  const start = code.slice(0, MAX_CHARACTERS).trimEnd().split("\n", MAX_LINES).join("\n");
  return (
    <code class="excerpt" aria-hidden="true">
      <Tokens code={start} language={language} />
    </code>
  );
}
