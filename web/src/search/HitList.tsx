import { useCallback, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../api/http";
import { ago, count } from "../base/format";
import { unsaved } from "../saving/unsaved";
import { useLoaded } from "../shell/loaded";
import { Blank, Loading } from "../ui/Blank";
import { Button } from "../ui/Button";
import { Icon, Spinner, type IconName } from "../ui/Icon";
import { MAX_HITS, search, type Hit, type Results } from "./api";
import { hitAddress } from "./landing";

/** How long typing must pause before it is searched for. */
const PAUSE_MS = 120;
const FIRST_HITS = 30;

const KINDS: Record<Hit["kind"], { name: string; icon: IconName }> = {
  title: { name: "Title", icon: "folder" },
  code: { name: "Code", icon: "code" },
  note: { name: "Note", icon: "note" },
  file: { name: "File", icon: "file" },
  handout: { name: "Handout", icon: "handout" },
  message: { name: "Conversation", icon: "chat" },
  item: { name: "Checklist", icon: "boxCheck" },
  annotation: { name: "Timeline note", icon: "history" },
};

function placeOf({ kind, file, line, place }: Hit): string {
  const name = file ?? KINDS[kind].name;
  return line ? `${name}, line ${line}` : place?.page ? `${name}, page ${place.page}` : name;
}

function HitView({ hit }: { hit: Hit }) {
  const isCode = hit.kind === "code" || hit.kind === "file";
  return (
    <li>
      <a class="hit" href={hitAddress(hit)}>
        <Icon name={KINDS[hit.kind].icon} />
        <span class={isCode ? "snippet mono" : "snippet"} dir={isCode ? "ltr" : "auto"}>
          {hit.snippet.map(({ text, hit }, index) =>
            hit ? <mark key={index}>{text}</mark> : text,
          )}
        </span>
        <span class="row-fact clipped">{placeOf(hit)}</span>
      </a>
    </li>
  );
}

/** Sessions come in the order of their best hits. */
function Groups({ hits }: { hits: Hit[] }) {
  const groups = [...Map.groupBy(hits, (hit) => hit.session_id).values()] as [Hit, ...Hit[]][];
  return groups.map((group) => {
    const [{ session_id, title, updated }] = group;
    return (
      <section key={session_id} class="panel hit-group" aria-label={title}>
        <div class="section-head">
          <h2 class="clipped">{title}</h2>
          <span class="row-fact">{ago(updated)}</span>
        </div>
        <ul>
          {group.map((hit) => (
            <HitView key={hit.annotation_id ?? hitAddress(hit)} hit={hit} />
          ))}
        </ul>
      </section>
    );
  });
}

function describe({ hits, more }: Results): string {
  const sessions = count(new Set(hits.map((hit) => hit.session_id)).size, "session");
  if (!more)
    return hits.length > 0 ? `${count(hits.length, "result")} in ${sessions}` : "No results";
  return `The best ${hits.length} results${hits.length < MAX_HITS ? "" : ". Add a word to narrow them"}`;
}

function useSettled(words: string): string {
  const [settled, setSettled] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setSettled(words), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [words]);
  return settled;
}

/** The last hits stay until the next have come, so that typing makes nothing flicker. */
function Found({ words, settled }: { words: string; settled: string }) {
  const root = useRef<HTMLDivElement>(null);
  const [widened, setWidened] = useState<{ words: string; seen: string[] }>();
  const limit = widened?.words === settled ? MAX_HITS : FIRST_HITS;
  const load = useCallback(async () => {
    await unsaved.flush();
    return { ...(await search(settled, limit)), words: settled, limit };
  }, [settled, limit]);
  const { value: found, error, reload } = useLoaded(load);

  // The button that asked for more has gone, so the first of the new hits takes the focus.
  useLayoutEffect(() => {
    if (found?.limit !== MAX_HITS || document.activeElement !== document.body) return;
    const links = [...(root.current?.querySelectorAll<HTMLAnchorElement>(".hit") ?? [])];
    links.find((link) => !widened?.seen.includes(link.hash))?.focus();
  }, [found?.limit, widened]);

  if (error) {
    return (
      <div role="alert">
        <Blank icon="alert" title="The search failed" text={messageOf(error)}>
          <Button onClick={reload}>Try again</Button>
        </Blank>
      </div>
    );
  }
  if (!found) return <Loading text="Searching" />;
  const waiting = found.words !== words || found.limit !== limit;
  const widen = () => setWidened({ words: found.words, seen: found.hits.map(hitAddress) });
  return (
    <div ref={root} class="hits">
      <p class="hits-count" role="status">
        {describe(found)}
        {waiting && <Spinner />}
      </p>
      {found.hits.length === 0 && (
        <Blank
          icon="search"
          title={`Nothing has “${found.words}”`}
          text="All the words must be in one cell, file, message or handout. Try fewer, or a part of one."
        />
      )}
      <Groups hits={found.hits} />
      {found.more && found.limit < MAX_HITS && (
        <Button class="more" busy={waiting} onClick={widen}>
          Show more
        </Button>
      )}
    </div>
  );
}

export function HitList({ words }: { words: string }) {
  const settled = useSettled(words);
  if (words) return settled ? <Found words={words} settled={settled} /> : null;
  return (
    <Blank
      icon="search"
      title="Search all sessions"
      text="A part of a word or a name is enough. Put quotes around words that must stand together."
    />
  );
}
