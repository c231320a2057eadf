import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { dispatchKey, isTyping } from "../base/keys";
import { Icon } from "./Icon";
import { Keys } from "./Keys";

interface Props {
  label: string;
  placeholder: string;
  text: string;
  onInput: (text: string) => void;
  maxLength?: number;
  field?: RefObject<HTMLInputElement>;
}

/** Selects what the field holds, so that typing replaces it. */
export function enter(field: HTMLInputElement | null): void {
  field?.focus();
  field?.select();
}

/** A page's search field, which `/` goes to. */
export function SearchField({ label, text, onInput, field: given, ...rest }: Props) {
  const own = useRef<HTMLInputElement>(null);
  const field = given ?? own;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) =>
      dispatchKey(event, { "/": isTyping(event) ? undefined : () => enter(field.current) });
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, [field]);
  return (
    <label class="search">
      <Icon name="search" />
      <input
        ref={field}
        type="search"
        aria-label={label}
        autocomplete="off"
        spellcheck={false}
        value={text}
        onInput={(event) => onInput(event.currentTarget.value)}
        {...rest}
      />
      {!text && <Keys chord="/" />}
    </label>
  );
}
