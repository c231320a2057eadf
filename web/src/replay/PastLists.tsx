import { useRef } from "preact/hooks";
import type { Item } from "../api/types";
import { size } from "../base/format";
import { Icon, type IconName } from "../ui/Icon";
import { Prose } from "../ui/Prose";
import { Tally } from "../ui/Tally";
import { uncoverCentre } from "../workspace/panes";
import { ChangeBadge } from "./ChangeBadge";
import { fileChanges, itemChanges, nameOf } from "./changes";
import type { Frame, Player } from "./player";
import { useReveal } from "./reveal";

const NEWS = [".changed"];

const STATUSES: Record<Item["status"], [name: string, icon: IconName]> = {
  not_started: ["Not started", "circle"],
  in_progress: ["In progress", "circleHalf"],
  done: ["Done", "circleCheck"],
};

/** An item that can only be read. */
export function ItemLine({ item }: { item: Item }) {
  const isShielded = item.proved && !item.checked;
  const [status, icon] = isShielded ? (["Proved", "shieldCheck"] as const) : STATUSES[item.status];
  return (
    <div class={`item ${item.status}`}>
      <Icon name={icon} />
      <span class="item-text">
        <span class="spoken">{status}: </span>
        <Prose text={item.text} />
      </span>
    </div>
  );
}

function Checklist({ frame }: { frame: Frame }) {
  const box = useRef<HTMLUListElement>(null);
  const { checklist } = frame.state;
  const changes = itemChanges(frame);
  const done = checklist.filter(({ status }) => status === "done").length;
  useReveal(box, NEWS, frame);
  return (
    <section class="past-list" aria-label="Checklist as it was">
      <div class="pane-bar">
        <h2>Checklist</h2>
        {checklist.length > 0 && <Tally done={done} total={checklist.length} />}
      </div>
      {changes.length === 0 && <p>No steps at this point.</p>}
      <ul ref={box} hidden={changes.length === 0} tabIndex={0} aria-label="Steps">
        {changes.map((change) => {
          const changed = nameOf(change, "text", "status", "proved");
          return (
            <li key={change.key} class={changed ? "changed" : undefined}>
              <ItemLine item={change.shown} />
              <ChangeBadge name={changed} />
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function Files({ player, frame }: { player: Player; frame: Frame }) {
  const box = useRef<HTMLUListElement>(null);
  const changes = fileChanges(frame);
  const open = (name: string) => {
    player.file.value = name;
    uncoverCentre();
  };
  useReveal(box, NEWS, frame);
  return (
    <section class="past-list" aria-label="Files as they were">
      <div class="pane-bar">
        <h2>Files</h2>
      </div>
      {changes.length === 0 && <p>No files at this point.</p>}
      <ul ref={box} hidden={changes.length === 0}>
        {changes.map((change) => {
          const { key: name, shown } = change;
          const changed = nameOf(change, "hash");
          return (
            <li key={name} class={changed ? "row changed" : "row"}>
              <button
                class="row-main"
                aria-current={player.file.value === name}
                onClick={() => open(name)}
              >
                <Icon name="file" />
                <span class="clipped">{name}</span>
                <span class="row-fact">
                  {changed ? <ChangeBadge name={changed} /> : size(shown.size)}
                </span>
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

/** The checklist and the files at the player's point. */
export function PastLists({ player }: { player: Player }) {
  const frame = player.frame.value;
  return (
    frame && (
      <>
        <Checklist frame={frame} />
        <Files player={player} frame={frame} />
      </>
    )
  );
}
