import DOMPurify from "dompurify";
import MarkdownIt from "markdown-it";
import { render, type ComponentChild } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { highlight, syntaxOf } from "../editor/syntax";

// Images are off because fetching one would tell its host what is on this page.
const parser = new MarkdownIt({ html: false }).disable("image");

parser.validateLink = (url) => /^(https?:\/\/|mailto:)/i.test(url);

parser.set({
  highlight: (code, name) =>
    highlight(code, syntaxOf(name))
      .map(
        ({ text, classes }) => `<span class="${classes}">${parser.utils.escapeHtml(text)}</span>`,
      )
      .join(""),
});

parser.core.ruler.push("attributes", ({ tokens }) => {
  for (const token of tokens.flatMap((block) => [block, ...(block.children ?? [])])) {
    if (token.type === "link_open") {
      token.attrSet("target", "_blank");
      token.attrSet("rel", "noopener noreferrer");
      token.attrSet("title", token.attrGet("href") ?? "");
    }
    // Tables align their columns with inline styles, which the content security policy forbids.
    const alignment = token.attrGet("style")?.split(":")[1];
    if (alignment) token.attrs = [["class", `align-${alignment}`]];
  }
});

// The leak gate signs what it puts into a reply, and lets no model sign so.
parser.core.ruler.push("signature", ({ tokens }) => {
  for (const [index, token] of tokens.entries()) {
    if (token.type === "blockquote_open" && tokens[index + 2]?.content.startsWith("**Hone:** ")) {
      token.attrSet("class", "from-hone");
    }
  }
});

/** The text of each block of code. */
export function codeBlocks(text: string): string[] {
  const isCode = ({ type }: { type: string }) => type === "fence" || type === "code_block";
  return parser
    .parse(text, {})
    .filter(isCode)
    .map(({ content }) => content);
}

interface Props {
  text: string;
  /** Gives what to show under a block of code, from its text and the name on its fence. */
  underCode?: (code: string, name: string) => ComponentChild;
}

function footOf(block: HTMLElement): Element {
  const next = block.nextElementSibling;
  if (next?.matches(".code-foot")) return next;
  const foot = Object.assign(document.createElement("div"), { className: "code-foot" });
  block.after(foot);
  return foot;
}

/** Renders Markdown from anyone, a model included. */
export function Markdown({ text, underCode }: Props) {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = root.current;
    element?.replaceChildren(
      DOMPurify.sanitize(parser.render(text), {
        USE_PROFILES: { html: true },
        ADD_ATTR: ["target"],
        FORBID_TAGS: ["img", "style", "form"],
        RETURN_DOM_FRAGMENT: true,
      }) ?? "",
    );
    return () => element?.querySelectorAll(".code-foot").forEach((foot) => render(null, foot));
  }, [text]);

  // A block may lie deep in a list, so what goes under it is a tree of its own.
  useLayoutEffect(() => {
    if (!underCode) return;
    for (const block of root.current?.querySelectorAll("pre") ?? []) {
      const name = block.firstElementChild?.className.replace("language-", "") ?? "";
      render(underCode(block.textContent ?? "", name), footOf(block));
    }
  });
  return <div ref={root} class="markdown" />;
}
