import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
} from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
} from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { highlightSelectionMatches, search, searchKeymap } from "@codemirror/search";
import type { Extension } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  tooltips,
} from "@codemirror/view";
import { marking } from "./marking";
import { highlighter, syntaxOf } from "./syntax";

const SUPPORT = { python: python(), cpp: cpp() };

const nonce = document.querySelector<HTMLMetaElement>("meta[name=csp-nonce]")?.content ?? "";

/** The caret must not scroll under a cell's bar. */
const STICKY_BAR_PX = 36;

/** Left to the notebook. Escape is the keyboard's way out, since Tab indents. */
const RESERVED_KEYS = ["Mod-Enter", "Escape"];

export const basics: Extension = [
  EditorView.cspNonce.of(nonce),
  history(),
  highlightSpecialChars(),
  syntaxHighlighting(highlighter),
  indentUnit.of("    "),
  search({ top: true }),
  EditorView.scrollMargins.of(() => ({ top: STICKY_BAR_PX })),
  tooltips({ position: "fixed" }),
  marking,
  keymap.of([
    ...closeBracketsKeymap,
    ...defaultKeymap
      .filter(({ key = "" }) => !RESERVED_KEYS.includes(key))
      .map((binding) => (binding.key === "Enter" ? { ...binding, shift: undefined } : binding)),
    ...searchKeymap,
    ...historyKeymap,
    { key: "Tab", run: (view) => acceptCompletion(view) || indentMore(view), shift: indentLess },
  ]),
];

/** What depends on the kind of text: `markdown`, a language or a file's extension. */
export function extensionsFor(name: string): Extension {
  if (name === "markdown") return EditorView.lineWrapping;
  const numbered = [lineNumbers(), highlightActiveLine(), highlightActiveLineGutter()];
  const syntax = syntaxOf(name);
  if (!syntax) return numbered;
  return [
    numbered,
    SUPPORT[syntax],
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    highlightSelectionMatches({ minSelectionLength: 2 }),
    // On request only: a list that opens by itself takes the Enter meant for a new line.
    autocompletion({ activateOnTyping: false, icons: false }),
  ];
}
