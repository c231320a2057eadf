// Turns a program's output into styled text, a piece at a time. Full blocks never change, so a
// view redraws only the last one and the browser lays out only those on screen.

const BLOCK_LINES = 400;
const BLOCK_CHARACTERS = 16_000;
/** Past this many colour changes the rest is shown plain, because each costs an element. */
const MAX_STYLE_CHANGES = 20_000;
const COLOURS = ["grey", "red", "green", "yellow", "blue", "magenta", "cyan", "grey"];

/* eslint-disable no-control-regex -- control characters are the subject */
/** A CSI sequence, an OSC sequence, another escape, or a control character other than tab. */
const CONTROL =
  /\x1b\[([0-?]*)[ -/]*([@-~])|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b[ -/]*[0-~]|[\0-\x08\n-\x1f]/g;
const UNFINISHED_ESCAPE = /\x1b(\[[0-?]{0,32}|\][^\x07\x1b\n]{0,256}\x1b?|[ -/])?$/;
/* eslint-enable no-control-regex */

export interface Span {
  text: string;
  classes: string;
}

export interface Block {
  spans: Span[];
  lines: number;
  characters: number;
}

function append(spans: Span[], { text, classes }: Span): void {
  const last = spans.at(-1);
  if (last?.classes === classes) last.text += text;
  else if (text) spans.push({ text, classes });
}

function emptyBlock(): Block {
  return { spans: [], lines: 0, characters: 0 };
}

export class Terminal {
  readonly full: Block[] = [];
  /** The finished lines after the full blocks. */
  recent = emptyBlock();

  /** The current line, either side of the cursor. */
  private before: Span[] = [];
  private after: Span[] = [];
  private column = 0;
  private heldBack = "";
  private colour = "";
  private bold = false;
  private styleChanges = 0;

  constructor(output = "") {
    this.write(output);
  }

  get line(): Span[] {
    return [...this.before, ...this.after];
  }

  write(output: string): void {
    let text = this.heldBack + output;
    this.heldBack = UNFINISHED_ESCAPE.exec(text)?.[0] ?? "";
    text = text.slice(0, text.length - this.heldBack.length);
    let position = 0;
    for (const match of text.matchAll(CONTROL)) {
      this.print(text.slice(position, match.index));
      position = match.index + match[0].length;
      if (match[0] === "\n") this.endLine("\n");
      else if (match[0] === "\r") this.returnToStart();
      else if (match[0] === "\b") this.stepBack();
      else if (match[2] === "m") this.setStyle(match[1] ?? "");
      else if (match[2] === "K") this.erase(match[1] === "2");
    }
    this.print(text.slice(position));
  }

  private print(text: string): void {
    if (!text) return;
    const classes = this.bold ? `${this.colour} ansi-bold` : this.colour;
    for (let start = 0; start < text.length;) {
      let end = Math.min(text.length, start + BLOCK_CHARACTERS);
      if ((text.codePointAt(end - 1) ?? 0) > 0xffff) end++;
      if (this.column >= BLOCK_CHARACTERS) this.endLine("");
      append(this.before, { text: text.slice(start, end), classes });
      this.overwrite(end - start);
      start = end;
    }
  }

  private overwrite(length: number): void {
    this.column += length;
    for (let span = this.after[0]; span && length > 0; span = this.after[0]) {
      const covered = Math.min(length, span.text.length);
      span.text = span.text.slice(covered);
      length -= covered;
      if (!span.text) this.after.shift();
    }
  }

  /** With no `ending`, this splits a line that is too long to lay out in one piece. */
  private endLine(ending: string): void {
    const block = this.recent;
    for (const span of this.line) append(block.spans, span);
    append(block.spans, { text: ending, classes: block.spans.at(-1)?.classes ?? "" });
    block.lines++;
    block.characters += this.column;
    this.erase(true);
    if (block.lines < BLOCK_LINES && block.characters < BLOCK_CHARACTERS) return;
    this.full.push(block);
    this.recent = emptyBlock();
  }

  private returnToStart(): void {
    this.after.unshift(...this.before);
    this.before = [];
    this.column = 0;
  }

  private stepBack(): void {
    const last = this.before.at(-1);
    if (!last) return;
    const text = last.text.slice(-1);
    const next = this.after[0];
    if (next?.classes === last.classes) next.text = text + next.text;
    else this.after.unshift({ text, classes: last.classes });
    last.text = last.text.slice(0, -1);
    if (!last.text) this.before.pop();
    this.column--;
  }

  private erase(wholeLine: boolean): void {
    this.after = [];
    if (!wholeLine) return;
    this.before = [];
    this.column = 0;
  }

  private setStyle(parameters: string): void {
    const codes = ++this.styleChanges > MAX_STYLE_CHANGES ? [0] : parameters.split(";").map(Number);
    for (const code of codes) {
      // The numbers after these belong to a palette or RGB colour, which is not shown.
      if (code === 38 || code === 48) return;
      const colour = COLOURS[code - 30] ?? COLOURS[code - 90];
      if (colour) this.colour = `ansi-${colour}`;
      if (code === 0 || code === 39) this.colour = "";
      if (code === 0 || code === 1 || code === 22) this.bold = code === 1;
    }
  }
}
