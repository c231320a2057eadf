import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "../api/http";
import { size } from "../base/format";
import { health } from "../shell/health";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { Gauge } from "./Gauge";
import { Trouble } from "./standing";
import { depot, hostsOf, isArriving, totalOf, type Weight } from "./weights";

const PURPOSES = { chat: "for the tutor", speech: "for dictation" };

/** For each kind that has no weights yet, those already begun, or else the recommended. */
export function offered(): Weight[] {
  return (["chat", "speech"] as const).flatMap((kind) => {
    const weights = depot.ofKind(kind);
    if (weights.some(({ state }) => state === "ready")) return [];
    if (kind === "speech" && health.value?.speech.state !== "unset") return [];
    return (
      weights.find(isArriving) ??
      weights.find(({ state }) => state !== "absent") ??
      weights.find(({ recommended }) => recommended) ??
      []
    );
  });
}

interface ItemProps {
  weight: Weight;
  wanted: boolean;
  onToggle: () => void;
}

function Item({ weight, wanted, onToggle }: ItemProps) {
  const { title, kind, licence, state, done, message } = weight;
  const missing = wanted && depot.value?.missing_servers[kind];
  return (
    <li>
      <label title={weight.source}>
        <input type="checkbox" checked={wanted} disabled={isArriving(weight)} onChange={onToggle} />
        <span>
          <strong>{title}</strong> {PURPOSES[kind]}
        </span>
        <span class="row-fact">
          {size(weight.size)} · {licence}
        </span>
      </label>
      {(done > 0 || isArriving(weight)) && <Gauge weight={weight} />}
      {message && <Notice tone={state === "failed" ? "error" : "note"} text={message} />}
      {missing && <Trouble problem={missing.problem} install={missing.install_command} />}
    </li>
  );
}

/** Says what would be downloaded and from where, and waits for a yes. `children` are other ways. */
export function Offer({ weights, children }: { weights: Weight[]; children?: ComponentChildren }) {
  const [unwanted, setUnwanted] = useState<Record<string, boolean>>({});
  const [refusal, setRefusal] = useState<string | null>(null);
  const arriving = weights.filter(isArriving);
  const wanted = weights.filter(({ id }) => !unwanted[id]);
  const bytes = totalOf(wanted, "size") - totalOf(wanted, "done");

  const download = async () => {
    setRefusal(null);
    try {
      for (const weight of wanted) await depot.download(weight, true);
    } catch (error) {
      setRefusal(messageOf(error));
    }
  };
  const pause = () => Promise.all(arriving.map((weight) => depot.pause(weight)));

  return (
    <div class="offer">
      <ul>
        {weights.map((weight) => (
          <Item
            key={weight.id}
            weight={weight}
            wanted={wanted.includes(weight)}
            onToggle={() => setUnwanted({ ...unwanted, [weight.id]: !unwanted[weight.id] })}
          />
        ))}
      </ul>
      <p>
        From <strong>{hostsOf(weights)}</strong>.{" "}
        {arriving.length > 0
          ? "Carry on meanwhile: Hone says when it is ready."
          : "Nothing is fetched until you say so."}
      </p>
      {refusal && <Notice tone="error" text={refusal} />}
      <div class="actions">
        {arriving.length > 0 ? (
          <Button icon="pause" onClick={pause}>
            Pause
          </Button>
        ) : (
          <Button look="primary" icon="download" busy={wanted.length === 0} onClick={download}>
            Download {wanted.length > 0 && size(bytes)}
          </Button>
        )}
        {children}
      </div>
    </div>
  );
}
