import { useMemo } from "preact/hooks";
import type { Course, ExerciseSummary, Plan } from "../api/practiceTypes";
import { count } from "../base/format";
import { LANGUAGE_IDS, LANGUAGES } from "../base/languages";
import { bankAddress, redirect, route } from "../shell/route";
import { Blank } from "../ui/Blank";
import { Button } from "../ui/Button";
import { Menu } from "../ui/Menu";
import { SearchField } from "../ui/SearchField";
import { Switch } from "../ui/Switch";
import { Tally } from "../ui/Tally";
import { ExerciseList } from "./ExerciseList";
import { byTopic, filterFrom, passes, type Filter, type Topic, withCourses } from "./filter";
import { conceptName, DIFFICULTY_NAMES, isSolved, STANDING_NAMES } from "./names";

const DIFFICULTIES = Object.entries({ "": "Any", ...DIFFICULTY_NAMES }).map(([value, name]) => ({
  value,
  name,
}));
const STATUSES = Object.entries({ unsolved: "Not solved yet", ...STANDING_NAMES });
const LANGUAGE_NAMES = LANGUAGE_IDS.map((id): [string, string] => [id, LANGUAGES[id].name]);

/** The filter lives in the address, so that it survives a reload and Back. */
function narrow(change: Partial<Filter>): void {
  redirect(bankAddress({ ...filterFrom(route.value.query), ...change }));
}

function Choice(props: { filter: Filter; name: keyof Filter; options: [string, string][] }) {
  const { filter, name, options } = props;
  const any = `Any ${name}`;
  const chosen = options.find(([value]) => value === filter[name])?.[1] ?? (filter[name] || any);
  const items = [["", any] as const, ...options].map(([value, label]) => ({
    label,
    checked: value === filter[name],
    run: () => narrow({ [name]: value }),
  }));
  return (
    <span class={filter[name] ? "choice chosen" : "choice"}>
      <Menu label={`Filter by ${name}: ${chosen}`} items={items}>
        {chosen}
      </Menu>
    </span>
  );
}

function Filters(props: { filter: Filter; topics: Topic[]; courses: Course[] }) {
  const { filter, topics, courses } = props;
  return (
    <div class="filters" role="search">
      <SearchField
        label="Search exercises"
        placeholder="Search by title or concept"
        text={filter.search}
        onInput={(search) => narrow({ search })}
      />
      <Switch
        label="Difficulty"
        choices={DIFFICULTIES}
        chosen={filter.difficulty}
        onChoose={(difficulty) => narrow({ difficulty })}
      />
      <div class="choices">
        <Choice
          filter={filter}
          name="course"
          options={courses.map(({ id, title }) => [id, title])}
        />
        <Choice filter={filter} name="topic" options={topics.map(({ id, name }) => [id, name])} />
        <Choice filter={filter} name="status" options={STATUSES} />
        <Choice filter={filter} name="language" options={LANGUAGE_NAMES} />
        {filter.concept && (
          <Choice
            filter={filter}
            name="concept"
            options={[[filter.concept, conceptName(filter.concept)]]}
          />
        )}
      </div>
    </div>
  );
}

function TopicView({ topic: { name, exercises }, filter }: { topic: Topic; filter: Filter }) {
  const shown = exercises.filter((exercise) => passes(exercise, filter));
  if (shown.length === 0) return null;
  return (
    <section>
      <div class="section-head">
        <h2>
          {name} {!filter.course && <span class="muted">{shown[0]?.course?.title}</span>}
        </h2>
        <Tally done={exercises.filter(isSolved).length} total={exercises.length} />
      </div>
      <div class="panel">
        <ExerciseList exercises={shown} label={name} />
      </div>
    </section>
  );
}

export function Bank(props: { plan: Plan; exercises: ExerciseSummary[] }) {
  const { courses } = props.plan;
  const exercises = useMemo(
    () => withCourses(props.exercises, courses),
    [props.exercises, courses],
  );
  const filter = filterFrom(route.value.query);
  const topics = useMemo(
    () => byTopic(exercises.filter(({ course }) => !filter.course || course?.id === filter.course)),
    [exercises, filter.course],
  );
  const found = exercises.filter((exercise) => passes(exercise, filter)).length;
  const total = count(exercises.length, "exercise");
  return (
    <div class="bank">
      <Filters filter={filter} topics={topics} courses={courses} />
      <p class="bank-count" role="status">
        {found === exercises.length ? total : `${found} of ${total}`}
      </p>
      {found === 0 && (
        <Blank icon="search" title="No exercise matches" text="Try fewer words, or fewer filters.">
          <Button onClick={() => redirect(bankAddress())}>Show all exercises</Button>
        </Blank>
      )}
      {topics.map((topic) => (
        <TopicView key={topic.id} topic={topic} filter={filter} />
      ))}
    </div>
  );
}
