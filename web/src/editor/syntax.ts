import { cpp } from "@codemirror/lang-cpp";
import { python } from "@codemirror/lang-python";
import type { LanguageSupport } from "@codemirror/language";
import { highlightCode, tagHighlighter, tags } from "@lezer/highlight";

const PYTHON = python();
const C_FAMILY = cpp();

/** The syntax for a language's name or a file's extension. */
export function syntaxOf(name: string): LanguageSupport | null {
  if (/^(py|python3?)$/i.test(name)) return PYTHON;
  return /^(c|h|cc|hh|[ch](pp|xx|\+\+))$/i.test(name) ? C_FAMILY : null;
}

export const highlighter = tagHighlighter([
  { tag: [tags.keyword, tags.processingInstruction, tags.meta], class: "token-keyword" },
  { tag: [tags.string, tags.character], class: "token-string" },
  { tag: [tags.number, tags.bool, tags.null, tags.escape], class: "token-constant" },
  { tag: [tags.typeName, tags.className, tags.namespace], class: "token-type" },
  { tag: tags.comment, class: "token-comment" },
  {
    tag: [
      tags.function(tags.variableName),
      tags.function(tags.propertyName),
      tags.function(tags.definition(tags.variableName)),
    ],
    class: "token-function",
  },
]);

export interface Token {
  text: string;
  classes: string;
}

/** Colours code that is shown outside an editor. */
export function highlight(code: string, syntax: LanguageSupport | null): Token[] {
  if (!syntax) return [{ text: code, classes: "" }];
  const tokens: Token[] = [];
  const add = (text: string, classes = "") => tokens.push({ text, classes });
  highlightCode(code, syntax.language.parser.parse(code), highlighter, add, () => add("\n"));
  return tokens;
}
