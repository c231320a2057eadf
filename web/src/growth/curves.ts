import type { GrowthClass } from "../api/growthTypes";

const CURVE_SEGMENTS = 120;

export interface Sample {
  n: number;
  value: number;
}

const SHAPES: Partial<Record<GrowthClass, (n: number) => number>> = {
  "O(log n)": (n) => Math.log(n + 1),
  "O(n log n)": (n) => n * Math.log(n + 1),
  "O(n^2)": (n) => n ** 2,
  "O(n^3)": (n) => n ** 3,
};

function between(from: Sample, to: Sample, n: number, growth: GrowthClass): number {
  const shape = SHAPES[growth] ?? ((size: number) => size);
  const share = (shape(n) - shape(from.n)) / (shape(to.n) - shape(from.n));
  return growth === "O(2^n)" && from.value > 0 && to.value > 0
    ? from.value * (to.value / from.value) ** share
    : from.value + (to.value - from.value) * share;
}

/** Through the samples up to `end`, bent between them as their class is. Sizes lie far apart. */
export function curveThrough(samples: Sample[], growth: GrowthClass, end: number): Sample[] {
  const grid = Array.from({ length: CURVE_SEGMENTS + 1 }, (_, i) => (end * i) / CURVE_SEGMENTS);
  return samples.flatMap((from, index) => {
    const to = samples[index + 1];
    const inside = to
      ? grid
          .filter((n) => n > from.n && n < to.n)
          .map((n) => ({ n, value: between(from, to, n, growth) }))
      : [];
    return from.n <= end ? [from, ...inside] : [];
  });
}

/** The least round number that holds `most` and has a round half. */
export function ceilingOf(most: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(most, 2)));
  const factors = power > 1 ? [1, 1.2, 1.6, 2, 3, 4, 5, 6, 8, 10] : [2, 4, 6, 8, 10];
  return power * (factors.find((factor) => factor * power >= most) ?? 10);
}
