import type { ComponentChildren } from "preact";
import { useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";
import { messageOf } from "../api/http";
import type { Annotation } from "../api/timelineTypes";
import type { Cell, FileEntry } from "../api/types";
import { Blank, Loading } from "../ui/Blank";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { centreCovered } from "../workspace/panes";
import { ChangeBadge } from "./ChangeBadge";
import { cellChanges, fileChanges, nameOf, type Change } from "./changes";
import { clock } from "./describe";
import type { Layout } from "./Difference";
import { detailOf } from "./EventDetail";
import { FileDifference } from "./FileDifference";
import { PastCell } from "./PastCell";
import type { Frame, Player } from "./player";
import { useReveal } from "./reveal";

/** A run can write hundreds of files. The others are in the list beside. */
const MAX_FILES_SHOWN = 5;

const NEWS = [
  ".event-detail",
  ".concerned :is(.added, .removed)",
  ".concerned",
  ".added, .removed",
  ".changed",
];

interface Props {
  player: Player;
  /** What can be done with a cell, with an annotation, and with the whole point. */
  cellTools?: (cell: Cell) => ComponentChildren;
  noteTools?: (annotation: Annotation) => ComponentChildren;
  children?: ComponentChildren;
  /** Stands above the work at every point. */
  preface?: ComponentChildren;
}

type FrameProps = Props & { frame: Frame };

/** A file's text comes after its frame, and calls `reveal` then. */
type ContentProps = FrameProps & { reveal: () => void };

function layoutOf({ state, before }: Frame): Layout {
  return state.seq - before.seq === 1 ? "typing" : "under";
}

function PastFile({ player, frame, change, reveal }: ContentProps & { change: Change<FileEntry> }) {
  const { history } = player;
  const { key: name } = change;
  const changed = nameOf(change, "hash");
  return (
    <section class={`cell past-cell ${changed ? "changed" : ""}`} aria-label={`${name} as it was`}>
      <div class="cell-bar">
        <Icon name="file" />
        <strong class="clipped">{name}</strong>
        <ChangeBadge name={changed} />
      </div>
      <FileDifference
        name={name}
        before={{ history, at: frame.before.seq, file: change.was }}
        after={{ history, at: frame.state.seq, file: change.now }}
        layout={layoutOf(frame)}
        onShown={reveal}
        brief={player.file.value === null}
      />
    </section>
  );
}

function OneFile(props: ContentProps & { name: string }) {
  const change = fileChanges(props.frame).find(({ key }) => key === props.name);
  if (!change) {
    return <Blank icon="file" title={props.name} text="There was no such file at this point." />;
  }
  return (
    <div class="cells">
      <PastFile key={change.key} {...props} change={change} />
    </div>
  );
}

/** The cells, and after them the files that have just changed. */
function Cells(props: ContentProps) {
  const { frame, cellTools } = props;
  const { event } = frame.state;
  const cells = cellChanges(frame);
  const files = fileChanges(frame).filter((change) => nameOf(change, "hash"));
  const subject = cells.find(({ key }) => key === event.payload.cell_id);
  const detail = detailOf(event);
  if (cells.length === 0 && files.length === 0 && !detail) {
    return <Blank icon="code" title="No cells" text="The notebook was empty at this point." />;
  }
  return (
    <div class="cells">
      {cells.map((change) => (
        <PastCell
          key={change.key}
          change={change}
          concerned={change === subject}
          layout={layoutOf(frame)}
          tools={cellTools}
        >
          {change === subject && detail}
        </PastCell>
      ))}
      {files.slice(0, MAX_FILES_SHOWN).map((change) => (
        <PastFile key={`file ${change.key}`} {...props} change={change} />
      ))}
      {detail && !subject && <div class="cell past-cell concerned">{detail}</div>}
    </div>
  );
}

function Annotations({ frame, noteTools }: FrameProps) {
  const { annotations } = frame.state;
  if (annotations.length === 0) return null;
  return (
    <ul class="annotations" aria-label="Notes on this point" tabIndex={0}>
      {annotations.map((annotation) => (
        <li key={annotation.id}>
          <Icon name="bookmark" />
          <p>{annotation.text}</p>
          {annotation.dictated && <span class="badge">Dictated</span>}
          {noteTools?.(annotation)}
        </li>
      ))}
    </ul>
  );
}

/** An imported history may hold an event that the views cannot draw. The others are still shown. */
function Content(props: FrameProps) {
  const { player, frame } = props;
  const box = useRef<HTMLDivElement>(null);
  const [error, recover] = useErrorBoundary() as [unknown, () => void];
  const failed = useRef<Frame | null>(null);
  const file = player.file.value;

  useLayoutEffect(() => {
    if (!error) failed.current = null;
    else if ((failed.current ??= frame) !== frame) recover();
  });
  const reveal = useReveal(box, NEWS, frame);

  return (
    <div ref={box} class="notebook" role="region" aria-label="The work as it was" tabIndex={0}>
      {error ? (
        <Blank icon="alert" title="This point cannot be shown" text={messageOf(error)} />
      ) : file === null ? (
        <Cells {...props} reveal={reveal} />
      ) : (
        <OneFile {...props} reveal={reveal} name={file} />
      )}
    </div>
  );
}

function Body(props: Props) {
  const { player } = props;
  const frame = player.frame.value;
  const failure = player.failure.value;
  if (failure !== null) {
    return (
      <Blank icon="alert" title="Cannot show this point" text={failure}>
        <Button onClick={() => player.reload()}>Try again</Button>
      </Blank>
    );
  }
  if (!frame) return <Loading text="Going back" />;
  return (
    <>
      <Annotations {...props} frame={frame} />
      <Content {...props} frame={frame} />
    </>
  );
}

/** The notebook, or one file, at the player's point. */
export function PastCentre(props: Props) {
  const { player, children } = props;
  const { state, before } = player.frame.value ?? {};
  const file = player.file.value;
  const showNotebook = () => {
    player.file.value = null;
    player.scrubberFocus.give();
  };
  return (
    <main class="centre past" hidden={centreCovered.value}>
      <div class="pane-bar">
        <Icon name="history" />
        <h2 class="clipped">
          {file ?? "Notebook"}
          {state && <span class="past-time"> on {clock(state.event.time)}</span>}
          {state && before && state.seq - before.seq > 1 && (
            <span class="past-time">, with the changes since event {before.seq}</span>
          )}
        </h2>
        {file !== null && (
          <Button look="quiet" icon="code" onClick={showNotebook}>
            Notebook
          </Button>
        )}
        {children}
      </div>
      {props.preface}
      <Body {...props} />
    </main>
  );
}
