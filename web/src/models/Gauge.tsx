import { percentOf, progressOf, type Weight } from "./weights";

/** How much of a download is on disk. */
export function Gauge({ weight }: { weight: Weight }) {
  const { title, state } = weight;
  const percent = percentOf([weight]);
  return (
    <div class={`gauge ${state}`}>
      <progress
        key={state === "verifying"}
        aria-label={`Download of ${title}`}
        max={100}
        {...(state !== "verifying" && { value: percent })}
      />
      <span class="clipped">{progressOf(weight)}</span>
      <span>{percent}%</span>
    </div>
  );
}
