import { useMemo } from "preact/hooks";
import type { Language } from "../api/types";
import { highlight, syntaxOf } from "./syntax";

interface Props {
  code: string;
  language: Language;
}

/** Coloured code, without an editor. */
export function Tokens({ code, language }: Props) {
  const tokens = useMemo(() => highlight(code, syntaxOf(language)), [code, language]);
  return (
    <>
      {tokens.map(({ text, classes }, index) => (
        <span key={index} class={classes}>
          {text}
        </span>
      ))}
    </>
  );
}

/** A program to read, with its lines numbered. */
export function Listing({ code, language, label }: Props & { label: string }) {
  const text = code.trimEnd();
  const numbers = text.split("\n").map((_, index) => index + 1);
  return (
    <div class="listing" role="group" aria-label={label} tabIndex={0}>
      <pre class="listing-numbers" aria-hidden="true">
        {numbers.join("\n")}
      </pre>
      <pre>
        <Tokens code={text} language={language} />
      </pre>
    </div>
  );
}
