import { useLayoutEffect } from "preact/hooks";
import { dispatchKey } from "../../base/keys";
import { route } from "../../shell/route";
import { Button } from "../../ui/Button";
import { Markdown } from "../../ui/Markdown";
import { Toasts } from "../../ui/toasts";
import { leftPane, tutorPane } from "../../workspace/panes";
import { SidePane } from "../../workspace/SidePane";
import { followAddress, queryOf } from "../address";
import { Drawer, steppingKeys } from "../Drawer";
import { PastCentre } from "../PastCentre";
import { PastConversation } from "../PastConversation";
import { PastLists } from "../PastLists";
import type { Player } from "../player";
import type { Recording } from "./recording";

const DOCUMENTS = { summary: "Summary", statement: "AI use" };

type DocumentName = keyof typeof DOCUMENTS;

interface Props {
  recording: Recording;
  player: Player;
}

function Task({ text }: { text: string }) {
  return (
    <details class="replay-task" open>
      <summary>The exercise</summary>
      <div role="region" aria-label="The exercise" tabIndex={0}>
        <Markdown text={text} />
      </div>
    </details>
  );
}

/** It opens at the last event, which is the work as it was handed in. */
function Replay({ recording, player }: Props) {
  useLayoutEffect(() => followAddress(player, "#/", recording.overview.last), [recording, player]);
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => dispatchKey(event, steppingKeys(player));
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, [player]);
  return (
    <>
      <div class="workspace">
        <SidePane pane={leftPane} label="Checklist and files">
          <PastLists player={player} />
        </SidePane>
        <PastCentre player={player} preface={recording.task && <Task text={recording.task} />} />
        <SidePane pane={tutorPane} label="Tutor">
          <PastConversation player={player} />
        </SidePane>
      </div>
      <Drawer player={player}>
        <Button
          icon="paneLeft"
          label="Checklist and files pane"
          pressed={leftPane.shown.value}
          onClick={() => leftPane.toggle()}
        />
        <Button
          icon="paneRight"
          label="Tutor pane"
          pressed={tutorPane.shown.value}
          onClick={() => tutorPane.toggle()}
        />
      </Drawer>
    </>
  );
}

function Tabs({ player, shown }: { player: Player; shown: DocumentName | undefined }) {
  const point = queryOf(player.at.value ?? player.last.value, player.file.value);
  return (
    <nav class="tabs" aria-label="Parts of the replay">
      <span class="tab">
        <a href={`#/${point}`} aria-current={!shown}>
          Replay
        </a>
      </span>
      {Object.entries(DOCUMENTS).map(([name, title]) => (
        <span key={name} class="tab">
          <a href={`#/${point}&read=${name}`} aria-current={name === shown}>
            {title}
          </a>
        </span>
      ))}
    </nav>
  );
}

export function ReplayPage({ recording, player }: Props) {
  const asked = route.value.query.get("read");
  const shown = (Object.keys(DOCUMENTS) as DocumentName[]).find((name) => name === asked);
  return (
    <>
      <header class="top-bar replay-bar">
        <h1 class="clipped">{recording.title}</h1>
        <Tabs player={player} shown={shown} />
        <span class="muted">Recorded by Hone</span>
      </header>
      {shown ? (
        <main class="page replay-document" tabIndex={0}>
          <Markdown text={recording[shown]} />
        </main>
      ) : (
        <Replay recording={recording} player={player} />
      )}
      <Toasts />
    </>
  );
}
