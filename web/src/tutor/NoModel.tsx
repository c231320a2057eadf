import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { ModelState } from "../models/api";
import { LimitNotice } from "../models/LimitNotice";
import { standingOf, type Standing } from "../models/standing";
import { depot } from "../models/weights";
import { health } from "../shell/health";
import { settingsAddress } from "../shell/route";
import { Disclosure } from "../ui/Disclosure";
import { ModelSetup } from "./ModelSetup";

const HINDRANCES: Partial<Record<Standing, string>> = {
  loading: "The model is loading.",
  needs_consent: "The model needs your consent.",
  crashed: "The model has crashed.",
  not_installed: "The model needs llama-server.",
  bad_file: "The model cannot be loaded.",
};

interface LineProps {
  text: string;
  more: string;
  /** Kept by the caller, so that it stays open while a crashing server comes and goes. */
  folding: [open: boolean, setOpen: (open: boolean) => void];
  children: ComponentChildren;
}

function Line({ text, more, folding: [open, setOpen], children }: LineProps) {
  return (
    <div class="no-model">
      <div class="no-model-line">
        <p role="status">{text}</p>
        <Disclosure label={more} open={open} onToggle={setOpen} />
      </div>
      {open && children}
    </div>
  );
}

function hindranceOf(model: ModelState): string | undefined {
  const coming = depot.arriving.value.some(({ kind }) => kind === "chat");
  return HINDRANCES[standingOf(model)] ?? (coming ? "A model is downloading." : undefined);
}

/** One line while there is no model, which unfolds to say why and how to get one. */
export function NoModel({ text }: { text: string }) {
  const folding = useState(false);
  const model = health.value?.model;
  if (!model || (model.reachable && model.own?.state !== "crashed")) return null;
  const hindrance = hindranceOf(model);
  return (
    <Line text={hindrance ?? text} more={hindrance ? "Details" : "Set one up"} folding={folding}>
      <ModelSetup model={model} />
    </Line>
  );
}

/** One line for a model that has failed its exam, which unfolds to the switch that overrules it. */
export function LimitedModel() {
  const folding = useState(false);
  const { reachable, limit } = health.value?.model ?? {};
  if (!reachable || !limit) return null;
  const text = limit.limited ? "This model only rewords evidence." : "This model failed its exam.";
  return (
    <Line text={text} more="Why" folding={folding}>
      <div class="setup">
        <LimitNotice />
        <a class="link" href={settingsAddress("exam")}>
          See its results
        </a>
      </div>
    </Line>
  );
}
