// A tidy tree: each parent over the middle of its children, and subtrees as close as their outlines allow.

import { HEADROOM } from "./arrows";
import { largest, type Figure } from "./scene";

const SIBLING_GAP = 16;

/** Measured from the middle of its root. */
interface Subtree {
  /** How far it reaches to each side, at each level. */
  outline: { left: number; right: number }[];
  height: number;
  place: (middle: number, y: number) => void;
}

/** A node's figure, and its children in order, with null for a missing one. */
export interface TreeNode {
  own: Figure;
  children: (TreeNode | null)[];
}

function subtreeOf({ own, children }: TreeNode): Subtree {
  const half = own.width / 2;
  // A missing child is a point, so that an only child leans to its own side.
  const missing: Subtree = { outline: [{ left: 0, right: 0 }], height: 0, place: () => undefined };
  const parts = children.some(Boolean) ? children.map((it) => (it ? subtreeOf(it) : missing)) : [];

  const below: Subtree["outline"] = [];
  const offsets = parts.map(({ outline }) => {
    const clear = below.map(
      ({ right }, level) => right + SIBLING_GAP - (outline[level]?.left ?? Infinity),
    );
    const offset = Math.max(largest(clear), below.length > 0 ? own.width : 0);
    outline.forEach(({ left, right }, level) => {
      below[level] = { left: below[level]?.left ?? left + offset, right: right + offset };
    });
    return offset;
  });
  const middle = (offsets.at(-1) ?? 0) / 2;
  const drop = own.height + HEADROOM;
  return {
    outline: [
      { left: -half, right: half },
      ...below.map(({ left, right }) => ({ left: left - middle, right: right - middle })),
    ],
    height: largest(
      parts.map(({ height }) => drop + height),
      own.height,
    ),
    place: (x, y) => {
      own.place(Math.round(x - half), y);
      parts.forEach((part, index) => part.place(x - middle + (offsets[index] ?? 0), y + drop));
    },
  };
}

export function tree(root: TreeNode): Figure {
  const { outline, height, place } = subtreeOf(root);
  const toLeft = largest(outline.map(({ left }) => -left));
  const width = toLeft + largest(outline.map(({ right }) => right));
  return { width, height, place: (x, y) => place(x + toLeft, y) };
}
