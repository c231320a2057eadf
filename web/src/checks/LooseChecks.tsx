import { useRef, useState } from "preact/hooks";
import type { HomeworkCheck } from "../api/homeworkTypes";
import { count } from "../base/format";
import type { HomeworkProps } from "../homework/homework";
import { Button } from "../ui/Button";
import { Disclosure } from "../ui/Disclosure";
import { Prose } from "../ui/Prose";
import { CheckList, OfferList } from "./CheckList";

function Dismissed({
  homework: { checks },
  dismissed,
}: HomeworkProps & { dismissed: HomeworkCheck[] }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Disclosure
        label={count(dismissed.length, "dismissed check")}
        open={open}
        onToggle={setOpen}
      />
      {open && (
        <ul class="offers" aria-label="Dismissed checks">
          {dismissed.map((check) => (
            <li key={check.id} class="offer offer-head">
              <span class="offer-title">
                <span class="check-title">
                  <Prose text={check.title} />
                </span>
              </span>
              <Button
                look="quiet"
                class="confirm"
                label={`Bring back: ${check.title}`}
                onClick={() => checks.change(check, { state: "offered" })}
              >
                Bring back
              </Button>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

/** The checks that have neither an item nor a cell of their own to be shown under. */
export function LooseChecks(props: HomeworkProps) {
  const { homework } = props;
  const { checks } = homework;
  const section = useRef<HTMLElement>(null);
  const offers = checks.inState("offered").filter(({ item_id }) => !item_id);
  const confirmed = checks
    .inState("confirmed")
    .filter((check) => !check.item_id && !homework.cellOf(check)?.isCode);
  const dismissed = checks.inState("dismissed");
  const afterLast = () =>
    section.current?.parentElement?.querySelector<HTMLElement>(".item-adder input")?.focus();
  if (offers.length + confirmed.length + dismissed.length === 0) return null;
  return (
    <section ref={section} class="loose-checks" aria-label="Other checks">
      {offers.length + confirmed.length > 0 && <h3>Other checks</h3>}
      <CheckList {...props} checks={confirmed} />
      <OfferList {...props} offers={offers} afterLast={afterLast} />
      {dismissed.length > 0 && <Dismissed {...props} dismissed={dismissed} />}
    </section>
  );
}
