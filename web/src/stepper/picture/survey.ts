// What the whole recording says of how to draw it. Knowing that keeps the picture still.

import type { TraceObject } from "../api";
import { countUpTo, entryOf, targetOf, type Recording } from "../recording";

/** Fields that lead back, and so say nothing of a structure's shape. */
const BACKWARD = /^_*(prev|previous|parent|random)/i;
const SIDES = ["left", "right"];

function linkOf(node: TraceObject | undefined, field: string): number | null {
  return targetOf(node?.items?.[node.keys?.indexOf(field) ?? -1]);
}

/** A type whose objects refer to each other: the nodes of linked lists, or of trees. */
export class NodeType {
  /** The fields that lead onward, in their order. One makes a list, and more a tree. */
  readonly onward: string[];
  private readonly rearrangements: number[];
  private kept?: { step: number; rows: number[][] };

  constructor(
    private readonly recording: Recording,
    private readonly ids: number[],
    /** Every field that has referred to another node. */
    readonly links: Set<string>,
    fields: string[],
  ) {
    // A tree that only ever leans one way is still a tree.
    if (SIDES.some((side) => links.has(side))) SIDES.forEach((side) => links.add(side));
    const linking = fields.filter((field) => links.has(field));
    const forward = linking.filter((field) => !BACKWARD.test(field));
    this.onward = forward.length > 0 ? forward : linking.slice(0, 1);
    this.rearrangements = this.isTree ? [] : this.findRearrangements();
  }

  get isTree(): boolean {
    return this.onward.length > 1;
  }

  childrenOf(id: number, step: number): (number | null)[] {
    const node = this.recording.object(id, step);
    return this.onward.map((field) => linkOf(node, field));
  }

  /** These nodes, with those first that none of the others leads to. */
  rootsFirst(ids: number[], step: number): number[] {
    const children = new Set(ids.flatMap((id) => this.childrenOf(id, step)));
    return ids.toSorted((one, other) => Number(children.has(one)) - Number(children.has(other)));
  }

  /** The lists, as they were linked when a node last joined one. Some nodes may have gone since. */
  rowsAt(now: number): number[][] {
    const step = this.rearrangements[countUpTo(this.rearrangements, now) - 1] ?? now;
    if (this.kept?.step === step) return this.kept.rows;
    const unplaced = new Set(this.ids.filter((id) => this.recording.object(id, step)));
    const rows = this.rootsFirst([...unplaced], step).map((head) => {
      const row: number[] = [];
      for (let id = head; unplaced.delete(id); id = this.childrenOf(id, step)[0] ?? -1) {
        row.push(id);
      }
      return row;
    });
    this.kept = { step, rows };
    return rows;
  }

  /**
   * Lists are put in order when a node is made, and when it is first linked to or from. A node that
   * has lost a link has had its place. So while a list is reversed, only its arrows move.
   */
  private findRearrangements(): number[] {
    const [field = ""] = this.onward;
    const changes = this.ids.flatMap((id) => {
      const { steps = [], versions = [] } = this.recording.objects.get(id) ?? {};
      return steps.map((step, index) => ({
        step,
        id,
        old: versions[index - 1],
        now: versions[index],
      }));
    });
    const [led, reached] = [new Set<number>(), new Set<number>()];
    const steps: number[] = [];
    for (const { step, id, old, now } of changes.sort((one, other) => one.step - other.step)) {
      if (!now) continue;
      if (!old) steps.push(step);
      const [from, to] = [linkOf(old, field), linkOf(now, field)];
      if (from === to) continue;
      if (to !== null) {
        if (!led.has(id) || !reached.has(to)) steps.push(step);
        led.add(id);
        reached.add(to);
      }
      if (from !== null) {
        reached.add(id);
        led.add(from);
      }
    }
    return steps;
  }
}

export class Survey {
  readonly nodeTypes = new Map<string, NodeType>();
  /** For each object, its place among all objects and among those of its type. */
  readonly ranks = new Map<number, { overall: number; ofType: number }>();
  /** The most characters in any variable's name, and in any scalar that a variable holds. */
  readonly longest = { name: 0, value: 0 };
  /** Whether any array or struct lies within a variable. */
  readonly hasInline: boolean;

  constructor(private readonly recording: Recording) {
    const idsOfType = new Map<string, number[]>();
    let hasInline = false;
    for (const [id, { versions }] of recording.objects) {
      const { type = "", inline = false } = versions[0] ?? {};
      const ofType = entryOf(idsOfType, type, () => []).push(id);
      this.ranks.set(id, { overall: this.ranks.size, ofType });
      hasInline ||= inline;
    }
    this.hasInline = hasInline;
    for (const [type, ids] of idsOfType) this.findLinks(type, ids);
    for (const { set = [] } of recording.trace.steps) {
      for (const [, name, value] of set) {
        this.longest.name = Math.max(this.longest.name, name.length);
        if (typeof value === "string")
          this.longest.value = Math.max(this.longest.value, value.length);
      }
    }
  }

  nodeTypeOf({ kind, type, inline }: TraceObject): NodeType | undefined {
    return kind === "instance" && !inline ? this.nodeTypes.get(type) : undefined;
  }

  private findLinks(type: string, ids: number[]): void {
    const peers = new Set<number | null>(ids);
    const [fields, links] = [new Set<string>(), new Set<string>()];
    for (const node of ids.flatMap((id) => this.recording.objects.get(id)?.versions ?? [])) {
      if (node?.kind !== "instance") continue;
      node.keys?.forEach((field, index) => {
        if (typeof field !== "string") return;
        fields.add(field);
        if (peers.has(targetOf(node.items?.[index]))) links.add(field);
      });
    }
    if (links.size > 0) {
      this.nodeTypes.set(type, new NodeType(this.recording, ids, links, [...fields]));
    }
  }
}
