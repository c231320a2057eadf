// Draws marks in an editor. They follow edits, dimmed, and each goes when its own line is edited.

import {
  RangeSet,
  StateEffect,
  StateField,
  type ChangeSet,
  type EditorState,
  type Extension,
  type Text,
} from "@codemirror/state";
import {
  Decoration,
  EditorView,
  gutterLineClass,
  GutterMarker,
  hoverTooltip,
  keymap,
  WidgetType,
} from "@codemirror/view";
import { render } from "preact";
import { MarkNote } from "./MarkNote";
import { tidyMarks, type Mark } from "./marks";
import { rangeOf } from "./places";

/** What a run found, and what the checks did. Each is replaced without the other. */
type Layer = "run" | "checks";

/** A mark as it stands in the present text. */
interface Pin {
  mark: Mark;
  from: number;
  to: number;
  note: Mark["note"];
  stale: boolean;
  layer: Layer;
}

export const setMarks = StateEffect.define<{ layer: Layer; marks: Mark[] }>();
const toggleNote = StateEffect.define<Mark>();
/** Opens the notes at this offset, and puts back those that were visited before. */
const visitNotes = StateEffect.define<number>();

function withLayer(pins: Pin[], layer: Layer, marks: Mark[], doc: Text): Pin[] {
  const kept = pins.filter((pin) => pin.layer !== layer);
  const fresh = tidyMarks(marks).map((mark) => {
    return { mark, ...rangeOf(doc, mark), note: mark.note, stale: false, layer };
  });
  return layer === "run" ? [...fresh, ...kept] : [...kept, ...fresh];
}

function follow(pin: Pin, changes: ChangeSet, before: Text): Pin[] {
  const line = before.lineAt(pin.from);
  if (changes.touchesRange(line.from, line.to)) return [];
  return [{ ...pin, from: changes.mapPos(pin.from), to: changes.mapPos(pin.to), stale: true }];
}

function noteAfter(effect: StateEffect<unknown>, { mark, from, note }: Pin): Mark["note"] {
  if (effect.is(visitNotes)) return effect.value === from ? "open" : mark.note;
  if (effect.is(toggleNote) && effect.value === mark) return note === "open" ? "folded" : "open";
  return note;
}

/** The most useful first. */
const pins = StateField.define<Pin[]>({
  create: () => [],
  update(value, { changes, effects, startState, newDoc }) {
    if (!changes.empty) value = value.flatMap((pin) => follow(pin, changes, startState.doc));
    for (const effect of effects) {
      if (effect.is(setMarks))
        value = withLayer(value, effect.value.layer, effect.value.marks, newDoc);
      else value = value.map((pin) => ({ ...pin, note: noteAfter(effect, pin) }));
    }
    return value;
  },
});

class NoteWidget extends WidgetType {
  constructor(private readonly pin: Pin) {
    super();
  }

  override eq({ pin: { mark, note, stale } }: NoteWidget): boolean {
    return mark === this.pin.mark && note === this.pin.note && stale === this.pin.stale;
  }

  /** A screen reader would take it for part of the code. F8 speaks it instead. */
  override toDOM(view: EditorView): HTMLElement {
    const { mark, note, stale } = this.pin;
    const host = document.createElement("div");
    host.className = `mark-under ${note}`;
    host.ariaHidden = "true";
    const toggle = () => view.dispatch({ effects: toggleNote.of(mark) });
    render(<MarkNote mark={mark} open={note === "open"} stale={stale} onToggle={toggle} />, host);
    return host;
  }

  override destroy(host: HTMLElement): void {
    render(null, host);
  }
}

class NumberMarker extends GutterMarker {
  constructor(override readonly elementClass: string) {
    super();
  }
}

function classOf({ mark: { look }, stale }: Pin): string {
  return `look-${look} tone-${stale ? "note" : look}`;
}

/** A diagnosis is about a whole line, and a diagnostic about a spot in one. */
function decorate(pin: Pin, doc: Text) {
  const { mark, from, to, note } = pin;
  const line = doc.lineAt(from);
  const ranges = [];
  if (mark.look === "proved" || mark.look === "guess") {
    ranges.push(Decoration.line({ class: `marked-line ${classOf(pin)}` }).range(line.from));
  } else if (from < to) {
    ranges.push(Decoration.mark({ class: `marked ${classOf(pin)}` }).range(from, to));
  }
  if (note !== "hidden") {
    const widget = new NoteWidget(pin);
    ranges.push(Decoration.widget({ widget, block: true, side: 1 }).range(line.to));
  }
  return ranges;
}

function decorations(state: EditorState) {
  const ranges = state.field(pins).flatMap((pin) => decorate(pin, state.doc));
  return Decoration.set(ranges, true);
}

function numberMarkers(state: EditorState) {
  const byLine = new Map<number, Pin>();
  for (const pin of state.field(pins).toReversed())
    byLine.set(state.doc.lineAt(pin.from).from, pin);
  const ranges = [...byLine].map(([start, pin]) =>
    new NumberMarker(`marked-number ${classOf(pin)}`).range(start),
  );
  return RangeSet.of(ranges, true);
}

const tooltip = hoverTooltip(({ state }, position) => {
  const pin = state.field(pins).find(({ from, to }) => from <= position && position <= to);
  if (!pin || pin.note === "open") return null;
  const create = () => {
    const dom = document.createElement("div");
    render(<MarkNote mark={pin.mark} open stale={pin.stale} />, dom);
    return { dom, destroy: () => render(null, dom) };
  };
  return { pos: pin.from, end: pin.to, create };
});

/** Goes to the next place with a mark, or the one before, and opens and speaks its notes. */
function visit(view: EditorView, step: 1 | -1): boolean {
  const { doc, selection } = view.state;
  const ahead = view.state.field(pins).toSorted((a, b) => step * (a.from - b.from));
  const pin = ahead.find(({ from }) => step * (from - selection.main.head) > 0) ?? ahead[0];
  if (!pin) return false;
  const said = ahead
    .filter(({ from }) => from === pin.from)
    .map(({ mark }) => `${mark.title}. ${mark.explanation}`);
  const spoken = `Line ${doc.lineAt(pin.from).number}: ${said.join(" ")}`;
  view.dispatch({
    selection: { anchor: pin.from },
    effects: [visitNotes.of(pin.from), EditorView.announce.of(spoken.replaceAll("`", ""))],
    scrollIntoView: true,
  });
  return true;
}

export const marking: Extension = [
  pins,
  EditorView.decorations.compute([pins], decorations),
  gutterLineClass.compute([pins], numberMarkers),
  tooltip,
  keymap.of([{ key: "F8", run: (view) => visit(view, 1), shift: (view) => visit(view, -1) }]),
];
