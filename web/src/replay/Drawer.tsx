import type { ComponentChildren } from "preact";
import { dispatchKey, type Keymap } from "../base/keys";
import { Button } from "../ui/Button";
import { Spinner } from "../ui/Icon";
import { Menu } from "../ui/Menu";
import { Notice } from "../ui/Notice";
import { Prose } from "../ui/Prose";
import { attempt } from "../ui/toasts";
import { describe } from "./describe";
import { LANE_NAMES, LANES, RUN_LANES } from "./lanes";
import { SPEEDS, type Player } from "./player";
import { describeStuck } from "./ScorePlot";
import { Scrubber } from "./Scrubber";

/** A question may be pages long. */
const MAX_CAPTION_CHARACTERS = 200;

export function steppingKeys(player: Player): Keymap {
  return {
    ArrowLeft: () => attempt(() => player.step(-1)),
    ArrowRight: () => attempt(() => player.step(1)),
    "Shift-ArrowLeft": () => attempt(() => player.step(-1, RUN_LANES)),
    "Shift-ArrowRight": () => attempt(() => player.step(1, RUN_LANES)),
  };
}

function Transport({ player }: { player: Player }) {
  const playing = player.playing.value;
  const speeds = SPEEDS.map((speed) => ({
    label: `${speed}×`,
    checked: speed === player.speed.value,
    run: () => (player.speed.value = speed),
  }));
  return (
    <div class="tools transport">
      <Button
        icon="skipBack"
        label="Previous run"
        chord="Shift-ArrowLeft"
        onClick={() => player.step(-1, RUN_LANES)}
      />
      <Button
        icon="chevronLeft"
        label="Step back"
        chord="ArrowLeft"
        onClick={() => player.step(-1)}
      />
      <Button
        class="accent"
        icon={playing ? "pause" : "play"}
        label={playing ? "Pause" : "Play"}
        chord="Space"
        onClick={() => player.togglePlaying()}
      />
      <Button
        icon="chevronRight"
        label="Step forward"
        chord="ArrowRight"
        onClick={() => player.step(1)}
      />
      <Button
        icon="skipForward"
        label="Next run"
        chord="Shift-ArrowRight"
        onClick={() => player.step(1, RUN_LANES)}
      />
      <Menu label={`Speed: ${player.speed.value}×`} items={speeds}>
        {player.speed.value}×
      </Menu>
    </div>
  );
}

/** What happened at the point. While playing it is not announced, which would never end. */
function Caption({ player }: { player: Player }) {
  const frame = player.frame.value;
  const last = player.last.value;
  const invitation = last > 1 ? "Drag or step back to replay." : "Your work will be recorded here.";
  return (
    <p class="caption" role="status" aria-live={player.playing.value ? "off" : "polite"}>
      {frame ? (
        <>
          <span class="caption-place">
            {frame.state.seq} of {Math.max(last, frame.state.seq)}
          </span>
          <span class={`lane-mark lane-${frame.state.event.lane}`} />
          <span class="caption-text clipped">
            <Prose text={describe(frame).slice(0, MAX_CAPTION_CHARACTERS)} />
          </span>
        </>
      ) : (
        !player.inPast.value && (
          <>
            <span class="caption-text">Now</span>
            <span class="clipped muted">{player.overview.value && invitation}</span>
          </>
        )
      )}
    </p>
  );
}

/** The legend of the marks, which also chooses the lanes to stop at. */
function Filter({ player }: { player: Player }) {
  const stretches = (player.scores.value?.stuck ?? []).map((stuck) => ({
    label: describeStuck(stuck),
    icon: "warning" as const,
    run: () => player.seek(stuck.from),
  }));
  return (
    <div class="lane-filter">
      <div role="group" aria-label="Events to stop at">
        {LANES.map((lane) => (
          <button
            key={lane}
            aria-pressed={player.lanes.value.includes(lane)}
            onClick={() => player.toggleLane(lane)}
          >
            <span class={`lane-mark lane-${lane}`} />
            {LANE_NAMES[lane]}
          </button>
        ))}
      </div>
      {stretches.length > 0 && (
        <Menu label={`Stuck stretches: ${stretches.length}`} items={stretches}>
          Stuck stretches: {stretches.length}
        </Menu>
      )}
    </div>
  );
}

function Track({ player }: { player: Player }) {
  const overview = player.overview.value;
  const failure = player.overviewFailure.value;
  return (
    <>
      {overview && <Scrubber player={player} overview={overview} />}
      {!overview && failure === null && (
        <div class="scrubber waiting" role="status">
          <Spinner /> Opening the timeline
        </div>
      )}
      {failure !== null && (
        <Notice tone="error" text={`The timeline could not be brought up to date. ${failure}`}>
          <button class="link" onClick={() => void player.refresh()}>
            Try again
          </button>
        </Notice>
      )}
      <Filter player={player} />
    </>
  );
}

interface Props {
  player: Player;
  keys?: Keymap;
  /** More tools. */
  children?: ComponentChildren;
}

export function Drawer({ player, keys, children }: Props) {
  return (
    <section
      class={player.inPast.value ? "drawer in-past" : "drawer"}
      aria-label="Timeline"
      onKeyDown={(event) => dispatchKey(event, { ...steppingKeys(player), ...keys })}
    >
      <div class="drawer-bar">
        <Transport player={player} />
        <Caption player={player} />
        <div class="tools">{children}</div>
      </div>
      <Track player={player} />
    </section>
  );
}
