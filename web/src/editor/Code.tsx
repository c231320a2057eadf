import { useMemo } from "preact/hooks";
import type { Language } from "../api/types";
import { highlight, syntaxOf, type Token } from "./syntax";

interface Props {
  code: string;
  language: Language;
}

export function Spans({ tokens }: { tokens: Token[] }) {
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

/** Coloured code, without an editor. */
export function Tokens({ code, language }: Props) {
  return <Spans tokens={useMemo(() => highlight(code, syntaxOf(language)), [code, language])} />;
}

/** The coloured pieces of each line. */
export function linesOf(code: string, language: Language): Token[][] {
  const lines: Token[][] = [[]];
  for (const token of highlight(code.trimEnd(), syntaxOf(language))) {
    lines.at(-1)?.push(token);
    if (token.text === "\n") lines.push([]);
  }
  return lines;
}

/** A program to read, with its lines numbered. Long ones fold, so that two fit side by side. */
export function Listing({ code, language, label }: Props & { label: string }) {
  const lines = useMemo(() => linesOf(code, language), [code, language]);
  return (
    <pre class="listing" role="group" aria-label={label}>
      {lines.map((tokens, index) => (
        <span key={index} class="listing-line" data-number={index + 1}>
          <Spans tokens={tokens} />
        </span>
      ))}
    </pre>
  );
}
