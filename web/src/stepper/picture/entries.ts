// What a frame or an object holds at a step, before it has a place.

import type { Pointer, TraceObject, Value } from "../api";
import { targetOf, type Recording } from "../recording";
import { brief, isSame, NULL_NAMES, shorten, STATE_NAMES } from "../values";
import type { Slot } from "./scene";
import type { Survey } from "./survey";

/** How many characters of a value a slot shows. */
export const MAX_TEXT = 22;
const MAX_CAPTION = 18;

export interface Entry extends Pick<
  Slot,
  "caption" | "text" | "spoken" | "look" | "changed" | "variable"
> {
  /** Where its arrow goes. See `Link`. */
  targets?: string[];
  /** The keys by which an arrow can come to it. */
  anchors: string[];
  /** The id of an object that is drawn within it. */
  nested?: number;
}

export const anchorKey = {
  object: (id: number) => `object ${id}`,
  item: (id: number, at: number | string) => `object ${id} ${at}`,
  /** Just past the last item that is drawn. */
  end: (id: number) => `object ${id} end`,
  variable: (call: number, name: string) => `variable ${call} ${name}`,
};

export function cutEntry(text: string, caption = ""): Entry {
  return { caption, text, look: "cut", changed: false, anchors: [] };
}

/** One step of a recording, and the earlier one against which changes are marked. */
export class Moment {
  constructor(
    readonly recording: Recording,
    readonly survey: Survey,
    readonly at: number,
    readonly since: number,
  ) {}

  /** Functions, strings and short tuples cannot change, so an arrow to them would tell nothing. */
  isWrittenOut(id: number): boolean {
    const object = this.recording.object(id, this.at);
    if (!object || object.kind === "other" || object.kind === "string") return true;
    if (object.kind !== "tuple" || object.items?.some((item) => typeof item !== "string"))
      return false;
    return brief(this.recording, id, this.at).length <= MAX_TEXT;
  }

  /** Tells an object from the others of its type, as in "list 2". */
  labelOf(id: number): string {
    const type = this.recording.object(id, this.at)?.type ?? "object";
    return `${type} ${this.survey.ranks.get(id)?.ofType ?? ""}`;
  }

  entry(caption: string, value: Value, old: Value | undefined): Entry {
    const changed = this.since >= 0 && value !== null && !this.isUnchanged(value, old);
    // A reference to a C++ string leads to the slot that it is written in.
    const isHere = typeof value === "number" && this.recording.object(value, this.at)?.inline;
    const anchors = isHere ? [anchorKey.object(value)] : [];
    const { text, spoken, look, targets, nested } = this.show(value);
    return {
      caption: shorten(caption, MAX_CAPTION),
      changed,
      anchors,
      text,
      spoken,
      look,
      targets,
      nested,
    };
  }

  entriesOf(id: number, object: TraceObject): Entry[] {
    const { kind, keys, items = [], text, more, freed } = object;
    const old = this.recording.object(id, this.since);
    if (text !== undefined && items.length === 0) return [this.entry("", text, old?.text)];
    const hasPointers = this.recording.trace.language !== "python";
    const entries = items.map((value, index): Entry => {
      const key = keys?.[index];
      const caption = keys ? brief(this.recording, key, this.at) : kind === "set" ? "" : `${index}`;
      const before =
        old === object
          ? value
          : keys
            ? old?.items?.[old.keys?.indexOf(key ?? null) ?? -1]
            : kind === "set"
              ? old?.items?.find((item) => item === value)
              : old?.items?.[index];
      const entry = this.entry(caption, value, before);
      if (hasPointers)
        entry.anchors.push(anchorKey.item(id, kind === "instance" ? caption : index));
      // What a freed block holds means nothing any more, so it leads nowhere.
      if (freed && entry.targets)
        return { ...entry, text: "?", look: "nothing", targets: undefined };
      return entry;
    });
    if (more) entries.push(cutEntry(`… ${more.toLocaleString("en")} more`));
    if (entries.length > 0) return entries;
    return [
      {
        caption: "",
        text: freed ? "?" : "empty",
        look: "nothing",
        anchors: [],
        changed: !!old?.items?.length,
      },
    ];
  }

  private isUnchanged(value: Value, old: Value | undefined): boolean {
    if (typeof value !== "number" || !this.isWrittenOut(value)) return isSame(value, old);
    const { recording, at, since } = this;
    return brief(recording, value, at) === brief(recording, old, since);
  }

  private show(value: Value): Omit<Entry, "caption" | "changed" | "anchors"> {
    if (value === null) return { text: "?", spoken: "no value yet", look: "nothing" };
    if (typeof value === "object") return this.showPointer(value);
    if (typeof value === "string") {
      const text = shorten(value, MAX_TEXT);
      const look = value === NULL_NAMES[this.recording.trace.language] ? "nothing" : "value";
      return { text, spoken: text === value ? undefined : value, look };
    }
    const object = this.recording.object(value, this.at);
    if (!object) return { text: "…", spoken: "not recorded", look: "cut" };
    const text = object.text ?? brief(this.recording, value, this.at);
    if (this.isWrittenOut(value)) return this.show(text);
    if (object.inline) return { text: shorten(text, MAX_TEXT), look: "value", nested: value };
    const spoken = `refers to ${this.labelOf(value)}`;
    return { text: "", spoken, look: "arrowed", targets: [anchorKey.object(value)] };
  }

  private showPointer(pointer: Pointer): Omit<Entry, "caption" | "changed" | "anchors"> {
    const { at, variable, state } = pointer;
    const to = this.recording.object(targetOf(pointer), this.at) ? pointer.to : null;
    if (to === null && (state ?? !variable)) {
      if (state) return { text: STATE_NAMES[state], look: "dangling" };
      return pointer.to === null
        ? this.show(NULL_NAMES[this.recording.trace.language])
        : this.show(pointer.to);
    }
    const targets = [
      ...(to !== null && at
        ? [anchorKey.item(to, at), ...(typeof at === "number" ? [anchorKey.end(to)] : [])]
        : []),
      ...(to !== null ? [anchorKey.object(to)] : []),
      ...(variable ? [anchorKey.variable(...variable)] : []),
    ];
    const name = variable?.[1] ?? this.labelOf(to ?? -1);
    const spoken = `points to ${name}${at ? ` at ${at}` : ""}${state ? `, which is ${STATE_NAMES[state]}` : ""}`;
    return { text: "", spoken, look: state ? "dangling" : "arrowed", targets };
  }
}
