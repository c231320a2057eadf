import { useState } from "preact/hooks";
import type { HomeworkCheck } from "../api/homeworkTypes";
import { Quotation } from "../handout/Quotation";
import type { HomeworkProps } from "../homework/homework";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Prose } from "../ui/Prose";
import { editCheck } from "./CheckDialog";
import { CheckView } from "./CheckView";
import { DefinitionView } from "./DefinitionView";

interface ChecksProps extends HomeworkProps {
  checks: HomeworkCheck[];
  atTarget?: boolean;
}

/** One thing at a time: only the first failure starts unfolded, and under its cell if it has one. */
export function CheckList({ checks, atTarget = false, ...props }: ChecksProps) {
  const firstFailure = checks.find(({ result }) => result?.passed === false && !result.undecided);
  if (checks.length === 0) return null;
  return (
    <ul class="cases" aria-label="Checks">
      {checks.map((check) => (
        <CheckView
          key={check.id}
          {...props}
          check={check}
          atTarget={atTarget}
          leads={check === firstFailure && (atTarget || !check.target?.cell_id)}
        />
      ))}
    </ul>
  );
}

interface OffersProps extends HomeworkProps {
  offers: HomeworkCheck[];
  /** Takes the focus from the last offer, once that has been answered. */
  afterLast: () => void;
}

function OfferView({
  homework,
  offer,
  afterLast,
}: Omit<OffersProps, "offers"> & { offer: HomeworkCheck }) {
  const { checks, reader } = homework;
  const [open, setOpen] = useState(false);
  // The row is about to go, and the keyboard's place with it.
  const answer = (act: () => Promise<void>) => () => {
    const row = document.activeElement?.closest(".offer");
    const next = (
      row?.nextElementSibling ?? row?.previousElementSibling
    )?.querySelector<HTMLElement>(".confirm");
    if (next) next.focus();
    else afterLast();
    return act();
  };
  const toggle = () => {
    if (!open && offer.place) reader.follow(offer.place);
    setOpen(!open);
  };
  return (
    <li class="offer">
      <div class="offer-head">
        <button class="offer-title" aria-expanded={open} onClick={toggle}>
          <Icon name="flask" />
          <span class="check-title">
            <span class="spoken">Offered: </span>
            <Prose text={offer.title} />
          </span>
        </button>
        <Button
          look="quiet"
          class="confirm"
          label={`Confirm: ${offer.title}`}
          onClick={answer(() => checks.confirm([offer]))}
        >
          Confirm
        </Button>
      </div>
      {open && (
        <div class="check-body">
          <DefinitionView definition={offer.definition} />
          <div class="actions check-actions">
            <Quotation reader={reader} quoted={offer} brief />
            <Button
              icon="pencil"
              label="Edit the check"
              onClick={() => editCheck(homework, offer)}
            />
            <Button
              icon="trash"
              label="Dismiss the check"
              onClick={answer(() => checks.remove(offer))}
            />
          </div>
        </div>
      )}
    </li>
  );
}

/** Checks that Hone read in the handout. None is run before the learner has confirmed it. */
export function OfferList({ offers, ...props }: OffersProps) {
  if (offers.length === 0) return null;
  return (
    <ul class="offers" aria-label="Offered checks">
      {offers.map((offer) => (
        <OfferView key={offer.id} {...props} offer={offer} />
      ))}
    </ul>
  );
}
