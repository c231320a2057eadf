import { api } from "../api/routes";
import type { Annotation } from "../api/timelineTypes";
import { NoteField } from "../dictation/NoteField";
import { compareAddress, go } from "../shell/route";
import { Dialog, showDialog } from "../ui/dialogs";
import type { Workspace } from "../workspace/workspace";

const MAX_NOTE_CHARACTERS = 10_000;
const MAX_TITLE_CHARACTERS = 200;
const BRANCH_SUFFIX = " (branch)";

function askForNote(
  session: string,
  at: number,
  initial: string,
  save: (text: string) => Promise<void>,
): void {
  showDialog(
    <Dialog
      title={`Note on event ${at}`}
      submit={{ label: "Save", run: (field) => save(field("text")) }}
    >
      <NoteField
        label="What were you thinking here?"
        initial={initial}
        maxLength={MAX_NOTE_CHARACTERS}
        session={session}
      />
    </Dialog>,
  );
}

export async function addNote({ id, timeline }: Workspace): Promise<void> {
  const at = await timeline.hold();
  askForNote(id, at, "", (text) => timeline.annotate(at, text));
}

export function editNote({ id, timeline }: Workspace, annotation: Annotation): void {
  timeline.player.pause();
  askForNote(id, annotation.at, annotation.text, (text) => timeline.reword(annotation, text));
}

export async function startBranch({ timeline, session }: Workspace): Promise<void> {
  const at = await timeline.hold();
  const stem = Array.from(session.value.title).slice(
    0,
    MAX_TITLE_CHARACTERS - BRANCH_SUFFIX.length,
  );
  showDialog(
    <Dialog
      title={`Branch from event ${at}`}
      submit={{ label: "Branch", run: (field) => timeline.branch(at, field("title").trim()) }}
    >
      <p>A new session starts with everything as it was then. This one stays as it is.</p>
      <label class="field">
        Name
        <input
          name="title"
          defaultValue={stem.join("") + BRANCH_SUFFIX}
          required
          pattern=".*\S.*"
          autocomplete="off"
        />
      </label>
    </Dialog>,
  );
}

export async function chooseComparison({ id }: Workspace): Promise<void> {
  const others = (await api.sessions.list()).filter((other) => other.id !== id);
  const run = (field: (name: string) => string) => go(compareAddress(id, field("other")));
  showDialog(
    others.length === 0 ? (
      <Dialog title="Compare">
        <p>There is no other session yet. Branch from any point to make one.</p>
      </Dialog>
    ) : (
      <Dialog title="Compare" submit={{ label: "Compare", run }}>
        <label class="field">
          With
          <select name="other">
            {others.map((other) => (
              <option key={other.id} value={other.id}>
                {other.title}
              </option>
            ))}
          </select>
        </label>
      </Dialog>
    ),
  );
}
