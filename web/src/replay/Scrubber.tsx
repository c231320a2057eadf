import { useMemo, useRef } from "preact/hooks";
import type { Lane, Overview, Score } from "../api/timelineTypes";
import { useCue } from "../base/cue";
import { dispatchKey } from "../base/keys";
import { attempt } from "../ui/toasts";
import { LANE_NAMES } from "./lanes";
import type { Player } from "./player";
import { describeStuck, plotted, ScorePlot, shareOf } from "./ScorePlot";

/** A hand that clicks a mark moves a little, and should stay on the mark. */
const DRAG_PX = 4;
/** How many presses of Page Up cross the history. */
const PAGES = 10;

const ROWS: Record<string, Lane[]> = {
  Runs: ["run", "error"],
  Help: ["hint", "mode", "reveal"],
  Plan: ["checklist", "note"],
};

function Marks({ overview: { marks, last }, lanes }: { overview: Overview; lanes: Lane[] }) {
  const marksOf = (lane: Lane) =>
    marks[lane]?.map((seq) => (
      <span
        key={`${lane} ${seq}`}
        class={`lane-mark lane-${lane}`}
        style={{ "--at": shareOf(seq, last) }}
        data-seq={seq}
        title={`${LANE_NAMES[lane]}: event ${seq}`}
      />
    ));
  return (
    <>
      {Object.entries(ROWS).map(([name, row]) => (
        <div key={name} class="lane-row">
          {row.filter((lane) => lanes.includes(lane)).flatMap((lane) => marksOf(lane) ?? [])}
        </div>
      ))}
    </>
  );
}

/** What the plot measures, and its value at the point. */
function readingOf(points: Score[], at: number): [name: string, value: string] {
  const point = points.findLast(({ seq }) => seq <= at);
  if (points[0]?.kind === "run")
    return ["Last run", point ? (point.passed ? "finished" : "failed") : ""];
  return ["Passed", point ? `${point.passed} of ${point.total}` : ""];
}

/** The whole history on one slider: the plot of cases passed, and under it the lanes' marks. */
export function Scrubber({ player, overview }: { player: Player; overview: Overview }) {
  const track = useRef<HTMLDivElement>(null);
  /** Where the pointer went down, until it has moved far enough to be dragging. */
  const pressed = useRef<number | null>(null);
  const { last } = overview;
  const scores = player.scores.value;
  const lanes = player.lanes.value;
  const at = Math.min(player.at.value ?? last, last);
  const points = useMemo(() => (scores ? plotted(scores) : []), [scores]);
  const plot = useMemo(() => scores && <ScorePlot scores={scores} last={last} />, [scores, last]);
  const marks = useMemo(() => <Marks overview={overview} lanes={lanes} />, [overview, lanes]);
  const [measure, reading] = readingOf(points, at);
  const place = player.inPast.value ? `Event ${at} of ${last}` : "Now";
  const stuck = scores?.stuck.find(({ from, to }) => from <= at && at < to);
  const spoken = [place, reading && `${measure}: ${reading}`, stuck && describeStuck(stuck)];
  useCue(player.scrubberFocus, () => track.current?.focus());

  const seek = (seq: number) => player.seek(Math.min(Math.max(Math.round(seq), 1), last));
  const seekTo = ({ clientX }: PointerEvent) => {
    const box = track.current?.getBoundingClientRect();
    if (box) seek(1 + ((clientX - box.left) / box.width) * (last - 1));
  };
  const press = (event: PointerEvent) => {
    if (event.button !== 0) return;
    const mark = event.target instanceof HTMLElement && event.target.dataset.seq;
    track.current?.setPointerCapture(event.pointerId);
    pressed.current = event.clientX;
    if (mark) seek(Number(mark));
    else seekTo(event);
  };
  const drag = (event: PointerEvent) => {
    if (!track.current?.hasPointerCapture(event.pointerId)) return;
    if (pressed.current !== null && Math.abs(event.clientX - pressed.current) < DRAG_PX) return;
    pressed.current = null;
    seekTo(event);
  };
  const page = Math.ceil(last / PAGES);
  const keys = {
    " ": () => attempt(() => player.togglePlaying()),
    ArrowDown: () => attempt(() => player.step(-1)),
    ArrowUp: () => attempt(() => player.step(1)),
    PageDown: () => seek(at - page),
    PageUp: () => seek(at + page),
    Home: () => seek(1),
    End: () => seek(last),
  };

  return (
    <div class="scrubber">
      <div class="scrubber-names" aria-hidden="true">
        <div class="score-reading">
          {measure}
          <strong>{reading}</strong>
        </div>
        {Object.keys(ROWS).map((name) => (
          <div key={name}>{name}</div>
        ))}
      </div>
      <div
        ref={track}
        class="scrubber-track"
        role="slider"
        tabIndex={0}
        aria-label="Point in the session"
        aria-valuemin={1}
        aria-valuemax={last}
        aria-valuenow={at}
        aria-valuetext={spoken.filter(Boolean).join(". ")}
        onPointerDown={press}
        onPointerMove={drag}
        onKeyDown={(event) => dispatchKey(event, keys)}
      >
        {plot ?? <div class="score-plot" />}
        {marks}
        <span class="playhead" style={{ "--at": shareOf(at, last) }} />
      </div>
    </div>
  );
}
