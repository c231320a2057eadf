import { useState } from "preact/hooks";
import { Button } from "./Button";

const CONFIRMATION_MS = 2000;

export function CopyButton({ text }: { text: string }) {
  const [copied, setCopied] = useState(false);
  const copy = async () => {
    await navigator.clipboard.writeText(text);
    setCopied(true);
    setTimeout(() => setCopied(false), CONFIRMATION_MS);
  };
  return (
    <Button icon={copied ? "check" : "copy"} label={copied ? "Copied" : "Copy"} onClick={copy} />
  );
}
