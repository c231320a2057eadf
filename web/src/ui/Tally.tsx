/** How much of something is done, as a bar and in words. */
export function Tally({ done, total }: { done: number; total: number }) {
  return (
    <span class="tally">
      <span class="tally-bar" style={{ "--share": total ? done / total : 0 }} />
      {done} of {total}
    </span>
  );
}
