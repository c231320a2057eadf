import { useCallback, useEffect, useState } from "preact/hooks";
import { connection, hasCode, messageOf } from "../api/http";
import { Blank, Loading } from "../ui/Blank";
import { Button } from "../ui/Button";
import { go, HOME_ADDRESS } from "./route";

interface Loaded<T> {
  value?: T;
  error?: unknown;
  reload: () => unknown;
}

/** Calls back whenever the learner or Hone comes back. Returns a function that stops that. */
export function onReturn(listener: () => unknown): () => void {
  let wasAway = false;
  const unsubscribe = connection.subscribe((now) => {
    if (wasAway && now === "up") listener();
    wasAway = now === "away";
  });
  addEventListener("focus", listener);
  return () => {
    unsubscribe();
    removeEventListener("focus", listener);
  };
}

/** Loads a page's data, and again whenever the learner or Hone comes back. */
export function useLoaded<T>(load: () => Promise<T>): Loaded<T> {
  const [state, setState] = useState<Omit<Loaded<T>, "reload">>({});
  const [round, setRound] = useState(0);
  const reload = useCallback(() => setRound((previous) => previous + 1), []);

  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setState({ value }),
      (error: unknown) => wanted && setState(({ value }) => ({ value, error })),
    );
    return () => (wanted = false);
  }, [load, round]);

  useEffect(() => onReturn(reload), [reload]);

  return { ...state, reload };
}

/** Stands in for data that has not loaded. */
export function Pending({ loaded, what }: { loaded: Loaded<unknown>; what: string }) {
  const { error, reload } = loaded;
  if (!error) return <Loading text={`Opening ${what}`} />;
  if (hasCode(error, "not_found")) {
    return (
      <Blank
        icon="file"
        title="Nothing is here"
        text={`Hone cannot find ${what}. It may have been deleted.`}
      >
        <Button onClick={() => go(HOME_ADDRESS)}>See all sessions</Button>
      </Blank>
    );
  }
  return (
    <Blank icon="alert" title={`Cannot open ${what}`} text={messageOf(error)}>
      <Button onClick={reload}>Try again</Button>
    </Blank>
  );
}
