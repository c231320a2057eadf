import { health } from "../shell/health";
import { Notice } from "../ui/Notice";
import { attempt } from "../ui/toasts";
import { exam } from "./exam";

/** Says that the model in use has failed its exam, and lets the learner overrule the limit. */
export function LimitNotice() {
  const limit = health.value?.model.limit;
  if (!limit) return null;
  const { limited, overruled, message } = limit;
  return (
    <div class="model-limit">
      <Notice tone={limited ? "warning" : "note"} text={message} />
      <label class="check-box">
        <input
          type="checkbox"
          role="switch"
          checked={overruled}
          onClick={(event) => {
            // It moves once Hone has agreed.
            event.preventDefault();
            attempt(() => exam.overrule(!overruled));
          }}
        />
        Let it answer freely anyway
      </label>
    </div>
  );
}
