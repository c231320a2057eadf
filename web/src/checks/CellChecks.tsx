import { useState } from "preact/hooks";
import type { HomeworkProps } from "../homework/homework";
import type { CellModel } from "../notebook/cell";
import { Button } from "../ui/Button";
import { Icon, Spinner } from "../ui/Icon";
import { editCheck } from "./CheckDialog";
import { CheckList } from "./CheckList";
import { tallyOf } from "./checks";

/** Under a cell: the checks that run on it. They stay folded to one line while none fails. */
export function CellChecks({ cell, ...props }: HomeworkProps & { cell: CellModel }) {
  const { homework } = props;
  const [chosen, setChosen] = useState<boolean | null>(null);
  const checks = homework.checks
    .inState("confirmed")
    .filter(({ cell_id, target }) => (cell_id ?? target?.cell_id) === cell.id);
  if (checks.length === 0) return null;

  const { text, tone } = tallyOf(checks);
  const open = chosen ?? tone === "tone-error";
  const stale = checks.some((check) => homework.checks.isStale(check));
  return (
    <section class="result cell-checks" aria-label="Checks of this cell">
      <div class="cell-checks-head">
        <button
          class={stale ? "tone-note" : tone}
          aria-expanded={open}
          onClick={() => setChosen(!open)}
        >
          <Icon name={tone === "tone-ok" ? "shieldCheck" : "flask"} />
          <strong>{text}</strong>
          {stale && <span class="muted">before your edit</span>}
          <Icon name="chevronDown" />
        </button>
        {homework.checks.running.value && <Spinner />}
        <Button
          icon="plus"
          label="Add a check"
          onClick={() => editCheck(homework, { cell_id: cell.id })}
        />
      </div>
      {open && <CheckList {...props} checks={checks} atTarget />}
    </section>
  );
}
