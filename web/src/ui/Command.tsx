import { useState } from "preact/hooks";
import { Button } from "./Button";

const CONFIRMATION_MS = 2000;

/** A line to type in a terminal, with a button that copies it. */
export function Command({ text }: { text: string }) {
  const [copied, setCopied] = useState(false);
  const copy = async () => {
    await navigator.clipboard.writeText(text);
    setCopied(true);
    setTimeout(() => setCopied(false), CONFIRMATION_MS);
  };
  return (
    <div class="command">
      <code>{text}</code>
      <Button icon={copied ? "check" : "copy"} label={copied ? "Copied" : "Copy"} onClick={copy} />
    </div>
  );
}
