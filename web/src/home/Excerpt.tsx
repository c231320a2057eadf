import type { Language } from "../api/types";
import { highlight, syntaxOf } from "../editor/syntax";

const MAX_LINES = 7;
const MAX_CHARACTERS = 1000;

/** The first lines of a program, as decoration. */
export function Excerpt({ code, language }: { code: string; language: Language }) {
  const start = code.slice(0, MAX_CHARACTERS).trimEnd().split("\n", MAX_LINES).join("\n");
  return (
    <code class="excerpt" aria-hidden="true">
      {highlight(start, syntaxOf(language)).map(({ text, classes }, index) => (
        <span key={index} class={classes}>
          {text}
        </span>
      ))}
    </code>
  );
}
