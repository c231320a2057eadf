import { useCallback } from "preact/hooks";
import type { Course, Recap } from "../api/practiceTypes";
import { api } from "../api/routes";
import { count } from "../base/format";
import { Pending, useLoaded } from "../shell/loaded";
import { exerciseAddress, redirect, referenceAddress, route } from "../shell/route";
import { Blank } from "../ui/Blank";
import { Button } from "../ui/Button";
import { Markdown } from "../ui/Markdown";
import { Menu } from "../ui/Menu";
import { SearchField } from "../ui/SearchField";

/** Those that hold every word. One whose title holds them all comes first. */
function search(recaps: Recap[], words: string): Recap[] {
  const wanted = words.toLowerCase().split(/\s+/);
  const holdsAll = (text: string) => wanted.every((word) => text.toLowerCase().includes(word));
  return recaps
    .filter(({ title, text }) => holdsAll(`${title} ${text}`))
    .sort((a, b) => Number(holdsAll(b.title)) - Number(holdsAll(a.title)));
}

function RecapView({ recap: { exercise_id, unit, title, text } }: { recap: Recap }) {
  return (
    <section class="panel recap" aria-label={title}>
      <div class="section-head">
        <h2>
          <span class="muted">{unit}</span> {title}
        </h2>
        <a class="link" href={exerciseAddress(exercise_id)}>
          Read it in full
        </a>
      </div>
      <Markdown text={text} />
    </section>
  );
}

function Recaps({ courseId, words }: { courseId: string; words: string }) {
  const loaded = useLoaded(useCallback(() => api.exercises.recaps(courseId), [courseId]));
  if (!loaded.value) return <Pending loaded={loaded} what="this reference" />;
  const found = search(loaded.value, words);
  const total = count(loaded.value.length, "recap");
  return (
    <>
      <p class="bank-count" role="status">
        {found.length === loaded.value.length ? total : `${found.length} of ${total}`}
      </p>
      {found.length === 0 && words && (
        <Blank icon="search" title="No recap matches" text="Try fewer words, or another course.">
          <Button onClick={() => redirect(referenceAddress(courseId))}>Show all recaps</Button>
        </Blank>
      )}
      {found.map((recap) => (
        <RecapView key={recap.exercise_id} recap={recap} />
      ))}
    </>
  );
}

/** All the recaps of one course: that of the address, or else the one that the learner is in. */
export function Reference({ courses, hereId }: { courses: Course[]; hereId?: string }) {
  const { id, query } = route.value;
  const words = query.get("search") ?? "";
  const offered = courses.filter(({ has_recaps }) => has_recaps);
  const courseId = id || (offered.find((course) => course.id === hereId) ?? offered[0])?.id;
  if (!courseId) {
    return <Blank icon="note" title="No quick reference" text="No course has recaps." />;
  }
  const title = courses.find((course) => course.id === courseId)?.title ?? "Choose one";
  const items = offered.map((course) => ({
    label: course.title,
    checked: course.id === courseId,
    run: () => redirect(referenceAddress(course.id, words)),
  }));
  return (
    <div class="bank">
      <div class="filters" role="search">
        <SearchField
          label="Search the reference"
          placeholder="Search for a word or a sign"
          text={words}
          onInput={(text) => redirect(referenceAddress(courseId, text))}
        />
        <Menu label={`Course: ${title}`} items={items}>
          {title}
        </Menu>
      </div>
      <Recaps key={courseId} courseId={courseId} words={words} />
    </div>
  );
}
