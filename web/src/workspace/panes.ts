import { computed, signal } from "@preact/signals";
import { stored } from "../base/storage";

const ROOMY_WINDOW_PX = 1200;

/** In a window this narrow a pane covers the centre. The style sheets use the same width. */
const narrowQuery = matchMedia("(max-width: 760px)");
const narrow = signal(narrowQuery.matches);
narrowQuery.addEventListener("change", () => (narrow.value = narrowQuery.matches));

const covering = signal<Pane | null>(null);

export const centreCovered = computed(() => narrow.value && covering.value !== null);

export function uncoverCentre(): void {
  covering.value = null;
}

interface Widths {
  min: number;
  initial: number;
  max: number;
}

/** A side pane's width and whether it is folded, both remembered. */
export class Pane {
  readonly width;
  readonly shown = computed(() => (narrow.value ? covering.value === this : this.unfolded.value));
  private readonly unfolded;

  constructor(
    readonly side: "left" | "right",
    readonly widths: Widths,
    unfolded: boolean,
    name: string = side,
  ) {
    this.width = stored<number>(`pane.${name}.width`, widths.initial);
    this.unfolded = stored<boolean>(`pane.${name}.unfolded`, unfolded);
  }

  show(shown = true): void {
    if (narrow.value) covering.value = shown ? this : null;
    else this.unfolded.value = shown;
  }

  toggle(): void {
    this.show(!this.shown.value);
  }

  resize(width: number): void {
    this.width.value = Math.round(Math.min(Math.max(width, this.widths.min), this.widths.max));
  }
}

export const leftPane = new Pane(
  "left",
  { min: 160, initial: 250, max: 480 },
  innerWidth >= ROOMY_WINDOW_PX,
);
export const tutorPane = new Pane("right", { min: 280, initial: 380, max: 760 }, true);
/** The tutor beside any page but a session. */
export const chatPane = new Pane("right", tutorPane.widths, false, "chat");
