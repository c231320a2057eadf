import type { Session } from "../api/types";
import { accountAddress, go } from "../shell/route";
import { showExport } from "../transfer/ExportDialog";
import type { MenuItem } from "../ui/Menu";

/** What can be made of a session, for its menu on Home and in the session itself. */
export function accountItems(session: Session): MenuItem[] {
  const { id } = session;
  return [
    { label: "Summary", icon: "chart", run: () => go(accountAddress(id, "summary")) },
    { label: "AI-use statement", icon: "handout", run: () => go(accountAddress(id, "statement")) },
    { label: "Export…", icon: "download", run: () => showExport(session) },
  ];
}
