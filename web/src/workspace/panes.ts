import { computed, signal } from "@preact/signals";
import { stored } from "../base/storage";

const ROOMY_WINDOW_PX = 1200;

function windowAtMost(width: number) {
  const query = matchMedia(`(max-width: ${width}px)`);
  const matches = signal(query.matches);
  query.addEventListener("change", () => (matches.value = query.matches));
  return matches;
}

/** In a window this narrow a pane covers the centre. The style sheets use the same width. */
export const narrow = windowAtMost(760);
/** A third side pane would leave the code too little. */
const crowded = windowAtMost(1699);

export function isRoomy(): boolean {
  return innerWidth >= ROOMY_WINDOW_PX;
}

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
  readonly shown = computed(() =>
    narrow.value ? covering.value === this : this.unfolded.value && !this.isDisplaced(),
  );
  readonly unfolded;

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

  protected isDisplaced(): boolean {
    return false;
  }
}

/** Whether the session on the screen has a handout. */
export const hasHandout = signal(false);

/** Set on going into the past, of which the conversation is a part and the handout is not. */
export const handoutYields = signal(false);

/** Stands aside while it yields, without being folded, until it is asked for. */
class HandoutPane extends Pane {
  override show(shown = true): void {
    if (shown) handoutYields.value = false;
    super.show(shown);
  }

  protected override isDisplaced(): boolean {
    return crowded.value && handoutYields.value && tutorPane.unfolded.value;
  }
}

/** Takes turns with the handout, where there is no room for both. */
class TutorPane extends Pane {
  override show(shown = true): void {
    if (shown && this.isDisplaced()) handoutPane.show(false);
    super.show(shown);
  }

  protected override isDisplaced(): boolean {
    return crowded.value && hasHandout.value && handoutPane.shown.value;
  }
}

export const leftPane = new Pane("left", { min: 160, initial: 250, max: 480 }, isRoomy());
/** In its place beside a handout, whose items are longer. */
export const homeworkPane = new Pane(
  "left",
  { min: 240, initial: 340, max: 640 },
  true,
  "homework",
);
export const handoutPane: Pane = new HandoutPane(
  "right",
  { min: 280, initial: 420, max: 900 },
  isRoomy(),
  "handout",
);
export const tutorPane: Pane = new TutorPane("right", { min: 280, initial: 380, max: 760 }, true);
/** The tutor beside any page but a session. */
export const chatPane = new Pane("right", tutorPane.widths, false, "chat");
