import { useCallback, useLayoutEffect } from "preact/hooks";
import { hasCode } from "../api/http";
import { api } from "../api/routes";
import { Pending, useLoaded } from "../shell/loaded";
import { bankAddress, go, redirect, sessionAddress } from "../shell/route";
import { TopBar } from "../shell/TopBar";
import { Blank } from "../ui/Blank";
import { Button } from "../ui/Button";

/** The page at an exercise's address, which gives way to the exercise's session. */
export function OpenExercise({ id }: { id: string }) {
  const loaded = useLoaded(useCallback(() => api.exercises.open(id), [id]));
  const session = loaded.value;
  useLayoutEffect(() => {
    if (session) redirect(sessionAddress(session.id));
  }, [session]);
  return (
    <>
      <TopBar />
      <main class="page">
        {hasCode(loaded.error, "not_found") ? (
          <Blank
            icon="target"
            title="No such exercise"
            text={`Hone has no exercise named \`${id}\`. Its folder may have been moved.`}
          >
            <Button onClick={() => go(bankAddress())}>See all exercises</Button>
          </Blank>
        ) : (
          <Pending loaded={loaded} what="this exercise" />
        )}
      </main>
    </>
  );
}
