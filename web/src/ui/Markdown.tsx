import DOMPurify from "dompurify";
import MarkdownIt from "markdown-it";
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

/** Renders Markdown from anyone, a model included. */
export function Markdown({ text }: { text: string }) {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    root.current?.replaceChildren(
      DOMPurify.sanitize(parser.render(text), {
        USE_PROFILES: { html: true },
        ADD_ATTR: ["target"],
        FORBID_TAGS: ["img", "style", "form"],
        RETURN_DOM_FRAGMENT: true,
      }) ?? "",
    );
  }, [text]);
  return <div ref={root} class="markdown" />;
}
