import { api } from "../api/routes";
import type { Session } from "../api/types";
import { ago, count } from "../base/format";
import { sessionAddress } from "../shell/route";
import { accountItems } from "../summary/menu";
import { showExport } from "../transfer/ExportDialog";
import { Button } from "../ui/Button";
import { askForName, askToConfirm } from "../ui/dialogs";
import { Icon } from "../ui/Icon";
import { Menu, type MenuItem } from "../ui/Menu";
import { deleteSession } from "../workspace/workspace";

function sessionItems(session: Session, onChange: () => void): MenuItem[] {
  const { id, title } = session;
  const rename = () =>
    askForName({
      title: "Rename session",
      verb: "Rename",
      initial: title,
      run: (name) => api.sessions.change(id, { title: name }).then(onChange),
    });
  const remove = () =>
    askToConfirm({
      title: "Delete this session for good?",
      text: `“${title}” will be erased, with its cells, files, conversation and history. This cannot be undone.`,
      verb: "Delete for good",
      run: () => deleteSession(id).then(onChange),
    });
  return [
    { label: "Rename", icon: "pencil", run: rename },
    ...accountItems(session),
    { label: "Delete", icon: "trash", danger: true, run: remove },
  ];
}

export function SessionList({ sessions, onChange }: { sessions: Session[]; onChange: () => void }) {
  return (
    <section>
      <div class="section-head">
        <h2>All sessions</h2>
        <Button look="quiet" icon="download" onClick={() => showExport()}>
          Export all…
        </Button>
      </div>
      <ul class="sessions" aria-label="All sessions">
        {sessions.map((session) => (
          <li key={session.id} class="row">
            <a class="row-main" href={sessionAddress(session.id)}>
              <Icon name={session.exercise_id ? "target" : "code"} />
              <span class="clipped">{session.title}</span>
              <span class="row-fact">
                {count(session.cell_count, "cell")} · {ago(session.updated)}
              </span>
            </a>
            <Menu label={`Actions for ${session.title}`} items={sessionItems(session, onChange)} />
          </li>
        ))}
      </ul>
    </section>
  );
}
