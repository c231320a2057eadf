import { api } from "../api/routes";
import type { Cell, Session } from "../api/types";
import { Pending, useLoaded } from "../shell/loaded";
import { lastOpened, useTitle } from "../shell/route";
import { TopBar } from "../shell/TopBar";
import { ContinueCard } from "./ContinueCard";
import { NewSession } from "./NewSession";
import { SessionList } from "./SessionList";

interface Overview {
  sessions: Session[];
  recent?: { session: Session; cells: Cell[] };
}

async function loadOverview(): Promise<Overview> {
  const sessions = await api.sessions.list();
  const session = sessions.find(({ id }) => id === lastOpened.value) ?? sessions[0];
  return { sessions, recent: session && { session, cells: await api.cells.list(session.id) } };
}

function Welcome() {
  return (
    <div class="welcome">
      <h1>Write it. Run it. Understand it.</h1>
      <p>
        Hone runs your code safely, explains what went wrong, and has a tutor for when you are
        stuck. Pick a language to begin.
      </p>
    </div>
  );
}

export function HomePage() {
  const loaded = useLoaded(loadOverview);
  const overview = loaded.value;
  useTitle();
  return (
    <>
      <TopBar />
      <main class="page">
        {overview ? (
          <div class="home">
            {overview.recent ? <ContinueCard {...overview.recent} /> : <Welcome />}
            <NewSession />
            {overview.recent && (
              <SessionList sessions={overview.sessions} onChange={loaded.reload} />
            )}
          </div>
        ) : (
          <Pending loaded={loaded} what="your sessions" />
        )}
      </main>
    </>
  );
}
