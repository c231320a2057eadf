import type { ComponentChild } from "preact";
import type { Block } from "../api/homeworkTypes";

interface Range {
  start: number;
  end: number;
}

const ELEMENTS = { code: "code", strong: "strong", emphasis: "em" } as const;
const STYLES = Object.keys(ELEMENTS) as (keyof typeof ELEMENTS)[];

/** A block's text in code points, which is how its offsets count, with a bit for each style. */
export class Letters {
  readonly characters: string[];
  private readonly looks: Uint8Array;
  private readonly pages: Map<number, number>;

  constructor({ text, styles, page, page_turns }: Block) {
    this.characters = Array.from(text);
    this.looks = new Uint8Array(this.characters.length);
    this.pages = new Map(page_turns.map((offset, index) => [offset, page + index + 1]));
    for (const { kind, start, end } of styles) {
      const bit = 1 << STYLES.indexOf(kind);
      this.looks.set(
        this.looks.subarray(start, end).map((look) => look | bit),
        start,
      );
    }
  }

  get whole(): Range {
    return { start: 0, end: this.characters.length };
  }

  /** The cells of a table's row. */
  get cells(): Range[] {
    const tabs = this.characters.flatMap((character, index) => (character === "\t" ? index : []));
    return [-1, ...tabs].map((tab, index) => ({
      start: tab + 1,
      end: tabs[index] ?? this.characters.length,
    }));
  }

  /** A stretch as text in its styles, with the part that lies in `marked` highlighted. */
  draw({ start, end }: Range, marked?: Range | null): ComponentChild[] {
    const from = Math.max(start, marked?.start ?? end);
    const to = Math.min(end, marked?.end ?? start);
    if (from >= to) return this.runs(start, end);
    const mark = <mark tabIndex={-1}>{this.runs(from, to)}</mark>;
    return [this.runs(start, from), mark, this.runs(to, end)];
  }

  private runs(start: number, end: number): ComponentChild[] {
    const runs: ComponentChild[] = [];
    for (let from = start, to = start + 1; from < end; to++) {
      if (to < end && this.looks[to] === this.looks[from] && !this.pages.has(to)) continue;
      const page = this.pages.get(from);
      if (page) runs.push(<span class="page-turn" data-page={page} />);
      runs.push(this.styled(from, to));
      from = to;
    }
    return runs;
  }

  private styled(from: number, to: number): ComponentChild {
    return STYLES.reduce<ComponentChild>((inner, style, index) => {
      const Element = ELEMENTS[style];
      return (this.looks[from] ?? 0) & (1 << index) ? <Element>{inner}</Element> : inner;
    }, this.characters.slice(from, to).join(""));
  }
}
