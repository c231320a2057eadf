import type { HomeworkCheck } from "../api/homeworkTypes";
import type { Item } from "../api/types";
import { count } from "../base/format";
import { editCheck } from "../checks/CheckDialog";
import { CheckList, OfferList } from "../checks/CheckList";
import { tallyOf } from "../checks/checks";
import { Quotation } from "../handout/Quotation";
import type { HomeworkProps } from "../homework/homework";
import { askIfMet } from "../tutor/actions";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Prose } from "../ui/Prose";
import { askForCells } from "./itemDialogs";

/** How many offers show under an item that is not open. */
const FIRST_OFFERS = 2;

type Props = HomeworkProps & { item: Item };

/** What stands behind the item's tick, or in the way of one. */
function Standing({ homework, item, checks }: Props & { checks: HomeworkCheck[] }) {
  if (item.proved)
    return <span class="item-remark tone-ok">Proved by {count(checks.length, "check")}</span>;
  const { text, tone } = tallyOf(checks);
  return (
    <>
      {item.status === "done" && homework.isInUse.value && (
        <span class="item-remark">Your word</span>
      )}
      {checks.length > 0 && (
        <span class={`item-remark ${tone}`}>
          <Icon name="flask" />
          {text}
        </span>
      )}
    </>
  );
}

/** The line under an item's text. Most items have nothing on it. */
export function ItemFacts(props: Props) {
  const { workspace, homework, item } = props;
  const linked = workspace.notebook.cells.value.filter(({ id }) => item.cell_ids.includes(id));
  const notices = homework.checks.notices.value.filter(({ item_id }) => item_id === item.id);
  return (
    <>
      <Standing {...props} checks={homework.checks.ofItem(item, "confirmed")} />
      {item.origin === "model" && (
        <span
          class="item-remark tone-guess"
          title="A model worded this item. Compare it with the handout."
        >
          <Icon name="model" />
          Model's wording: verify
        </span>
      )}
      {linked.map((cell) => (
        <button
          key={cell.id}
          class="item-remark link"
          onClick={() => workspace.goTo({ cell_id: cell.id })}
        >
          {workspace.nameOf(cell)}
        </button>
      ))}
      {notices.map((notice, index) => (
        <button
          key={index}
          class="item-remark departure"
          onClick={() => workspace.goTo(notice, notice)}
        >
          <Icon name="info" />
          <span>
            <Prose text={notice.message} />{" "}
            <span class="link">
              {homework.nameOf(notice)}, line {notice.line}
            </span>
          </span>
        </button>
      ))}
    </>
  );
}

/** Offers show even under an item that is not open, since they wait for an answer. */
export function ItemDetails({ isOpen, ...props }: Props & { isOpen: boolean }) {
  const { workspace, homework, item } = props;
  const offers = homework.checks.ofItem(item, "offered");
  const afterAnswer = () => homework.checklist.focus.give(item.id);
  if (!isOpen) {
    // A line that says "1 more" would take the room of that one.
    const shown = offers.length > FIRST_OFFERS + 1 ? offers.slice(0, FIRST_OFFERS) : offers;
    const more = offers.length - shown.length;
    return offers.length === 0 ? null : (
      <div class="item-details">
        <OfferList {...props} offers={shown} afterLast={afterAnswer} />
        {more > 0 && (
          <button class="link more-offers" onClick={() => homework.checklist.reveal(item)}>
            {more} more offered
          </button>
        )}
      </div>
    );
  }
  return (
    <div class="item-details">
      <Quotation reader={homework.reader} quoted={item} />
      <div class="actions">
        <Button icon="chat" onClick={() => askIfMet(workspace, item.id)}>
          Does my code meet this?
        </Button>
        <Button
          icon="flask"
          label="Add a check"
          onClick={() => editCheck(homework, { item_id: item.id })}
        />
        <Button icon="link" label="Link to cells" onClick={() => askForCells(homework, item)} />
      </div>
      <CheckList {...props} checks={homework.checks.ofItem(item, "confirmed")} />
      <OfferList {...props} offers={offers} afterLast={afterAnswer} />
    </div>
  );
}
