import type { GrowthClass, Shape } from "../api/growthTypes";

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

export const SHAPE_NAMES: Record<Shape, string> = {
  random: "random",
  sorted: "sorted",
  reversed: "reversed",
  equal: "all equal",
  given: "ordinary",
  prime: "prime",
};

export const CLASS_WORDS: Record<GrowthClass, string> = {
  "O(1)": "constant",
  "O(log n)": "logarithmic",
  "O(n)": "linear",
  "O(n log n)": "a little over linear",
  "O(n^2)": "quadratic",
  "O(n^3)": "cubic",
  "O(2^n)": "exponential",
  unclear: "no class fits",
};

/** With its classes as a book prints them. */
export function typeset(text: string): string {
  return text
    .replaceAll("O(n^2)", "O(n²)")
    .replaceAll("O(n^3)", "O(n³)")
    .replaceAll("O(2^n)", "O(2ⁿ)");
}

export function shortNumber(amount: number): string {
  return compact.format(amount);
}

export function shortBytes(bytes: number): string {
  const power = Math.min(3, Math.floor(Math.log10(Math.max(bytes, 1)) / 3));
  return `${Number((bytes / 1000 ** power).toPrecision(3))} ${["B", "kB", "MB", "GB"][power] ?? ""}`;
}
