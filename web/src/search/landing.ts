// The address of a hit, and how a session turns to what its address names.

import { useLayoutEffect } from "preact/hooks";
import { markedPassage, spellPassage } from "../handout/reader";
import { pastAddress, route, sessionAddress, withQuery } from "../shell/route";
import { attempt, showToast } from "../ui/toasts";
import { handoutPane, tutorPane } from "../workspace/panes";
import type { Workspace } from "../workspace/workspace";
import type { Hit } from "./api";

export function hitAddress(hit: Hit): string {
  if (hit.at !== undefined) return pastAddress(hit.session_id, hit.at);
  return withQuery(sessionAddress(hit.session_id, hit.file), {
    cell: hit.cell_id,
    line: hit.line?.toString(),
    message: hit.message_id,
    item: hit.item_id,
    handout: hit.place && spellPassage(hit.place),
  });
}

function sayMissing(what: string): void {
  showToast({ text: `That ${what} is no longer in this session.` });
}

async function land(workspace: Workspace): Promise<void> {
  const { notebook, files, checklist, conversation } = workspace;
  const { file, query } = route.peek();
  const [cell, item, message] = ["cell", "item", "message"].map((name) => query.get(name));
  const line = Number.parseInt(query.get("line") ?? "") || undefined;
  if (file !== null && line) {
    files.open(file).focus.give({ line, centred: true });
  } else if (cell) {
    const found = notebook.cells.value.find(({ id }) => id === cell);
    if (found) found.edit({ line, centred: true });
    else sayMissing("cell");
  } else if (item) {
    const found = checklist.items.value.find(({ id }) => id === item);
    workspace.leftPane.show();
    if (found) checklist.reveal(found);
    else sayMissing("item");
  } else if (message) {
    tutorPane.show();
    if (!(await conversation.showMessage(message))) sayMissing("message");
  }
}

export function useLanding(workspace: Workspace): void {
  const { query } = route.value;
  const spot = ["cell", "line", "item", "message"].map((name) => query.get(name)).join();
  useLayoutEffect(() => attempt(() => land(workspace)), [workspace, spot]);

  // Only on arrival, since the address also follows the learner from one quotation to the next.
  useLayoutEffect(() => {
    const { homework } = workspace;
    if (!homework?.handout.value || !markedPassage.value) return;
    handoutPane.show();
    homework.reader.reveal.give({ focus: true });
  }, [workspace]);
}
