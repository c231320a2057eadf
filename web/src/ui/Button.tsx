import type { ComponentChildren } from "preact";
import { keyNames } from "../base/keys";
import { Icon, type IconName } from "./Icon";
import { attempt, type Action } from "./toasts";

interface Props {
  onClick?: Action;
  icon?: IconName;
  /** Names a button that may show no text, and is its tooltip. */
  label?: string;
  chord?: string;
  look?: "plain" | "quiet" | "primary" | "danger";
  class?: string;
  submit?: boolean;
  disabled?: boolean;
  /** Does nothing for now, but unlike a disabled button keeps the focus. */
  busy?: boolean;
  pressed?: boolean;
  children?: ComponentChildren;
}

export function Button({ onClick, icon, label, chord, children, ...rest }: Props) {
  const look = rest.look ?? (children ? "plain" : "quiet");
  return (
    <button
      type={rest.submit ? "submit" : "button"}
      class={`button ${look} ${children ? "" : "square"} ${rest.class ?? ""}`}
      aria-label={label}
      aria-pressed={rest.pressed}
      title={label && chord ? `${label} (${keyNames(chord).join("+")})` : label}
      disabled={rest.disabled}
      aria-disabled={rest.busy || undefined}
      onClick={onClick && (() => rest.busy || attempt(onClick))}
    >
      {icon && <Icon name={icon} />}
      {children && <span class="button-text">{children}</span>}
    </button>
  );
}
