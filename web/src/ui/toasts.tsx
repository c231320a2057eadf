import { signal } from "@preact/signals";
import { messageOf } from "../api/http";
import { Icon } from "./Icon";
import { Prose } from "./Prose";

const SHOWN_MS = 10_000;
const MAX_TOASTS = 3;

interface Toast {
  text: string;
  failure?: boolean;
  action?: { label: string; run: Action };
}

/** Something that the learner asked for. It may be asynchronous, and may fail. */
export type Action = () => unknown;

const toasts = signal<Toast[]>([]);

function dismiss(toast: Toast): void {
  toasts.value = toasts.value.filter((other) => other !== toast);
}

/** Returns a function that takes the toast away early. */
export function showToast(toast: Toast): () => void {
  const others = toasts.value.filter((other) => other.text !== toast.text);
  toasts.value = [...others, toast].slice(-MAX_TOASTS);
  setTimeout(() => dismiss(toast), SHOWN_MS);
  return () => dismiss(toast);
}

/** Carries out an action, and tells the learner if it fails. */
export function attempt(action: Action): void {
  new Promise((resolve) => resolve(action())).catch((error: unknown) =>
    showToast({ text: messageOf(error), failure: true }),
  );
}

function ToastView({ toast }: { toast: Toast }) {
  const { text, failure, action } = toast;
  return (
    <div class="toast" role={failure ? "alert" : undefined}>
      {failure && <Icon name="alert" />}
      <span>
        <Prose text={text} />
      </span>
      {action && (
        <button
          class="toast-action"
          onClick={() => {
            dismiss(toast);
            attempt(action.run);
          }}
        >
          {action.label}
        </button>
      )}
      <button aria-label="Dismiss" onClick={() => dismiss(toast)}>
        <Icon name="close" />
      </button>
    </div>
  );
}

export function Toasts() {
  return (
    <div class="toasts" aria-live="polite">
      {toasts.value.map((toast) => (
        <ToastView key={toast.text} toast={toast} />
      ))}
    </div>
  );
}
