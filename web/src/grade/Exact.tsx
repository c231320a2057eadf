import { useLayoutEffect, useRef } from "preact/hooks";

/** The style sheet draws the signs, so that a copy of the text holds the characters themselves. */
const BLANKS: Record<string, { name: string; sign: string } | undefined> = {
  " ": { name: "a space", sign: "·" },
  "\t": { name: "a tab", sign: "→" },
  "\n": { name: "a line end", sign: "↵" },
  "\r": { name: "a carriage return", sign: "\\r" },
};

/** Captures one character that leaves no ink. */
const UNSEEN = /([\p{Z}\p{Cc}\p{Cf}])/u;

function codeOf(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;
}

/** The character at an offset in code points, or "" at the end. */
export function characterAt(text: string, offset: number): string {
  return Array.from(text)[offset] ?? "";
}

export function isUnseen(character: string): boolean {
  return UNSEEN.test(character);
}

export function characterName(character: string): string {
  if (character === "") return "nothing more";
  return BLANKS[character]?.name ?? (isUnseen(character) ? codeOf(character) : `“${character}”`);
}

function Revealed({ text }: { text: string }) {
  return (
    <>
      {text.split(UNSEEN).map((part, index) =>
        index % 2 === 0 ? (
          part
        ) : (
          <span
            key={index}
            class={part === " " || part === "\t" ? "unseen spacing" : "unseen"}
            data-sign={BLANKS[part]?.sign ?? codeOf(part)}
          >
            {part}
          </span>
        ),
      )}
    </>
  );
}

/** Cuts a text around the marked word or number, and around the line that holds it. */
function divide(text: string, offset: number) {
  const before = Array.from(text).slice(0, offset).join("");
  const marked = /^(-?\d+\.\d+|-?[\p{L}\p{N}_]+|.)/su.exec(text.slice(before.length))?.[0] ?? "";
  const after = text.slice(before.length + marked.length);
  const lineStart = before.lastIndexOf("\n") + 1;
  const right = marked === "\n" ? "" : (/^[^\n]*\n?/.exec(after)?.[0] ?? "");
  return {
    above: before.slice(0, lineStart),
    left: before.slice(lineStart),
    marked,
    right,
    below: after.slice(right.length),
  };
}

function Marked({ text, mark, blanks }: { text: string; mark: number; blanks?: boolean }) {
  const { above, left, marked, right, below } = divide(text, mark);
  return (
    <>
      {above}
      {blanks ? <Revealed text={left} /> : left}
      <mark>{marked && <Revealed text={marked} />}</mark>
      {blanks ? <Revealed text={right} /> : right}
      {below}
    </>
  );
}

interface Props {
  text: string;
  /** Where it first differs from another text, in code points. */
  mark?: number;
  /** Draws the blanks of the marked line. */
  blanks?: boolean;
}

/** An input or an answer, character for character. */
export function Exact({ text, mark, blanks }: Props) {
  const box = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => {
    const marked = box.current?.querySelector("mark");
    if (marked) box.current?.scrollTo({ top: marked.offsetTop - box.current.clientHeight / 2 });
  }, [text, mark]);

  if (text === "") return <pre class="exact nothing">Nothing</pre>;
  return (
    <pre ref={box} class="exact">
      {mark === undefined ? text : <Marked text={text} mark={mark} blanks={blanks} />}
    </pre>
  );
}
