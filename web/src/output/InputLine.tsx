import { useLayoutEffect, useRef } from "preact/hooks";
import { control, dispatchKey } from "../base/keys";
import { Button } from "../ui/Button";
import type { LiveRun } from "./liveRun";

interface Props {
  run: LiveRun;
  /** Takes the focus when the line goes, if it came from nowhere that still exists. */
  onLeave: () => void;
}

/** Where the learner types to a running program. The server echoes what is sent. */
export function InputLine({ run, onLeave }: Props) {
  const field = useRef<HTMLTextAreaElement>(null);
  const line = useRef<HTMLSpanElement>(null);
  const cameFrom = useRef<Element | null>(null);
  const waiting = run.status.value === "waiting";

  useLayoutEffect(() => {
    if (!waiting || document.activeElement === field.current) return;
    cameFrom.current = document.activeElement;
    field.current?.focus();
  }, [waiting]);

  useLayoutEffect(() => {
    const element = line.current;
    return () => {
      if (!element?.contains(document.activeElement)) return;
      const origin = cameFrom.current;
      if (origin instanceof HTMLElement && origin.matches(".cm-content")) origin.focus();
      else onLeave();
    };
  }, [onLeave]);

  /** Removes and returns the first `length` characters typed. */
  const take = (length = Infinity) => {
    if (!field.current) return "";
    const typed = field.current.value;
    field.current.value = typed.slice(length);
    return typed.slice(0, length);
  };
  const sendPastedLines = (typed: string) => {
    if (typed.includes("\n")) run.send({ text: take(typed.lastIndexOf("\n") + 1) });
  };
  const sendLine = () => run.send({ text: `${take()}\n` });
  const endInput = () => run.send({ text: take(), eof: true });

  const onKeyDown = (event: KeyboardEvent) => {
    const selecting = field.current?.selectionStart !== field.current?.selectionEnd;
    dispatchKey(event, {
      Enter: sendLine,
      "Shift-Enter": sendLine,
      [control("d")]: endInput,
      [control("c")]: selecting ? undefined : () => run.stop(),
    });
  };

  return (
    <span ref={line} class={waiting ? "input-line waiting" : "input-line"}>
      <textarea
        ref={field}
        rows={1}
        aria-label="Input for the program"
        placeholder={waiting ? "Type, then press Enter" : ""}
        autocapitalize="off"
        autocomplete="off"
        spellcheck={false}
        onKeyDown={onKeyDown}
        onInput={(event) => sendPastedLines(event.currentTarget.value)}
      />
      <Button look="quiet" label="End input" chord={control("d")} onClick={endInput}>
        End input
      </Button>
    </span>
  );
}
