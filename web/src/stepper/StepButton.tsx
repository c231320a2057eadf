import { Button } from "../ui/Button";
import { stepThrough, type Subject } from "./subject";

/** Opens the stepper on a failing case or input. */
export function StepButton({ subject }: { subject: Subject }) {
  return (
    <div class="hint-offer step-offer">
      <Button icon="stepOver" onClick={() => stepThrough(subject)}>
        Step through
      </Button>
      <span>Watch your code run on this, line by line.</span>
    </div>
  );
}
