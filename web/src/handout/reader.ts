import { computed, signal, type ReadonlySignal } from "@preact/signals";
import { messageOf } from "../api/http";
import type { Handout, Sheet } from "../api/homeworkTypes";
import { api } from "../api/routes";
import type { SheetPlace } from "../api/types";
import { Cue } from "../base/cue";
import { download } from "../base/download";
import { passageAddress, redirect, route } from "../shell/route";
import { handoutPane, homeworkPane, isRoomy, narrow } from "../workspace/panes";

export type Passage = Omit<SheetPlace, "page">;

const passageInAddress = computed(() => route.value.query.get("handout") ?? "");

export function spellPassage({ block, start, end }: Passage): string {
  return `${block}:${start}-${end}`;
}

/** The passage that is marked. It lives in the address, and so survives a reload. */
export const markedPassage = computed((): Passage | null => {
  const [found, block, start, end] = /^(\d+):(\d+)-(\d+)$/.exec(passageInAddress.value) ?? [];
  return found ? { block: Number(block), start: Number(start), end: Number(end) } : null;
});

/** A session's handout as it is read. */
export class Reader {
  readonly sheet = signal<Sheet | null>(null);
  readonly failure = signal<string | null>(null);
  /** Brings the marked passage into view. */
  readonly reveal = new Cue<{ focus: boolean }>();

  private hash: string | undefined;
  /** What had the focus before the handout took it. */
  private opener: Element | null = null;

  constructor(
    private readonly sessionId: string,
    private readonly handout: ReadonlySignal<Handout | null>,
  ) {
    handout.subscribe((now) => {
      if (now?.hash === this.hash) return;
      this.hash = now?.hash;
      void this.load();
    });
  }

  /** Until the result is called, a passage leaves the address when the handout is folded. */
  watch(): () => void {
    return handoutPane.shown.subscribe((shown) => shown || this.unmark());
  }

  async load(): Promise<void> {
    const { hash } = this;
    this.sheet.value = this.failure.value = null;
    try {
      const sheet = hash ? await api.handouts.sheet(this.sessionId) : null;
      if (hash === this.hash) this.sheet.value = sheet;
    } catch (error) {
      if (hash === this.hash) this.failure.value = messageOf(error);
    }
  }

  /** For a handout that is new: the checklist is what to see first. */
  welcome(): void {
    this.unmark();
    if (!narrow.value) handoutPane.show(isRoomy());
    homeworkPane.show();
  }

  /** Opens the handout at a passage. */
  show(passage: Passage): void {
    this.opener = document.activeElement;
    handoutPane.show();
    this.mark(passage, true);
  }

  /** Turns to a passage only if the handout is in sight, and leaves the focus alone. */
  follow(passage: Passage): void {
    if (handoutPane.shown.value) this.mark(passage, false);
  }

  toggle(): void {
    this.opener = null;
    handoutPane.toggle();
    if (handoutPane.shown.value) this.reveal.give({ focus: true });
  }

  /** Gives the focus back to the quotation that led here. Returns whether there is one. */
  leave(): boolean {
    const { opener } = this;
    this.opener = null;
    if (!(opener instanceof HTMLElement) || !opener.isConnected || !opener.closest("main, aside"))
      return false;
    if (narrow.value) homeworkPane.show(opener.closest("aside") !== null);
    requestAnimationFrame(() => opener.focus());
    return true;
  }

  async download(): Promise<void> {
    const name = this.handout.value?.name ?? "";
    download(await api.handouts.original(this.sessionId), name);
  }

  private unmark(): void {
    if (markedPassage.peek()) redirect(passageAddress(null));
  }

  private mark(passage: Passage, focus: boolean): void {
    redirect(passageAddress(spellPassage(passage)));
    this.reveal.give({ focus });
  }
}
