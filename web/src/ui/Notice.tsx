import type { ComponentChildren } from "preact";
import type { Diagnostic } from "../api/types";
import { Icon, type IconName } from "./Icon";
import { Prose } from "./Prose";

type Tone = Diagnostic["severity"];

export const TONE_ICONS: Record<Tone, IconName> = {
  error: "alert",
  warning: "warning",
  note: "info",
};

interface Props {
  text: string;
  tone?: Tone;
  children?: ComponentChildren;
}

export function Notice({ text, tone = "note", children }: Props) {
  return (
    <div class={`notice tone-${tone}`} role={tone === "error" ? "alert" : undefined}>
      <Icon name={TONE_ICONS[tone]} />
      <span>
        <Prose text={text} /> {children}
      </span>
    </div>
  );
}
