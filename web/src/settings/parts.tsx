import type { ComponentChildren } from "preact";
import { Prose } from "../ui/Prose";

interface GroupProps {
  title: string;
  /** Stands across from the title. */
  aside?: ComponentChildren;
  /** Stands under the rows. */
  note?: string;
  children: ComponentChildren;
}

/** A titled panel of Settings. */
export function Group({ title, aside, note, children }: GroupProps) {
  return (
    <section aria-label={title}>
      <div class="section-head">
        <h2>{title}</h2>
        {aside && <span class="muted">{aside}</span>}
      </div>
      <div class="panel settings-rows">{children}</div>
      {note && (
        <p class="settings-note">
          <Prose text={note} />
        </p>
      )}
    </section>
  );
}

interface SettingProps {
  name: string;
  /** Stands beside the name. */
  badges?: ComponentChildren;
  text?: ComponentChildren;
  /** Takes the row's whole width. */
  below?: ComponentChildren;
  /** The value, or the controls. */
  children?: ComponentChildren;
}

/** A row of a Group. Its name tells a screen reader what its buttons are about. */
export function Setting({ name, badges, text, below, children }: SettingProps) {
  return (
    <div class="setting" role="group" aria-label={name}>
      <div class="setting-about">
        <div class="setting-name">
          <h3>{name}</h3>
          {badges}
        </div>
        {text && <p>{typeof text === "string" ? <Prose text={text} /> : text}</p>}
      </div>
      {children && <div class="actions">{children}</div>}
      <div class="setting-below">{below}</div>
    </div>
  );
}
