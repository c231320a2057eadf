import { useEffect, useState } from "preact/hooks";
import type { Deadline } from "../api/homeworkTypes";
import { api } from "../api/routes";
import { download } from "../base/download";
import { Quotation } from "../handout/Quotation";
import { Button } from "../ui/Button";
import { Dialog, showDialog } from "../ui/dialogs";
import { Icon } from "../ui/Icon";
import { Menu, type MenuItem } from "../ui/Menu";
import { Prose } from "../ui/Prose";
import { dueName, fieldsOf, timeLeft } from "./due";
import type { Homework } from "./homework";

const TICK_MS = 30_000;

interface Props {
  homework: Homework;
  deadline: Deadline;
}

export function askForDeadline(homework: Homework): void {
  const { time, readings, quote } = homework.state.value?.deadline ?? {};
  const { day, clock } = fieldsOf(time ?? readings?.[0] ?? null);
  const run = (field: (name: string) => string) =>
    homework.setDeadline([field("day"), field("clock")].filter(Boolean).join("T"));
  showDialog(
    <Dialog title="Deadline" submit={{ label: "Save", run }}>
      {quote && (
        <p>
          <Prose text={`The handout says: “${quote}”`} />
        </p>
      )}
      <div class="field-pair">
        <label class="field">
          Day
          <input name="day" type="date" defaultValue={day} max="9999-12-31" required />
        </label>
        <label class="field">
          Time, if any
          <input name="clock" type="time" defaultValue={clock} />
        </label>
      </div>
    </Dialog>,
  );
}

function Choice({ homework, deadline }: Props) {
  return (
    <div class="overview-row deadline-choice" role="group" aria-label="Deadline">
      <strong>Which day is this due?</strong>
      <Quotation reader={homework.reader} quoted={deadline} />
      <div class="actions">
        {deadline.readings.map((reading) => (
          <Button key={reading} onClick={() => homework.setDeadline(reading)}>
            {dueName(reading, { inFull: true })}
          </Button>
        ))}
        <Button look="quiet" onClick={() => askForDeadline(homework)}>
          Another day…
        </Button>
      </div>
    </div>
  );
}

function menuItems({ homework, deadline: { place } }: Props): MenuItem[] {
  const save = async () =>
    download(await api.homework.calendar(homework.sessionId), "deadline.ics");
  return [
    { label: "Add to my calendar", icon: "download", run: save },
    ...(place
      ? [
          {
            label: "Find in the handout",
            icon: "handout",
            run: () => homework.reader.show(place),
          } as const,
        ]
      : []),
    { label: "Change…", icon: "pencil", run: () => askForDeadline(homework) },
    { label: "Clear", icon: "close", run: () => homework.setDeadline(null) },
  ];
}

function Due({ time, ...props }: Props & { time: string }) {
  const { year_assumed, readings } = props.deadline;
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  const { text, isNear } = timeLeft(time, Date.now());
  return (
    <div class="overview-row deadline" role="group" aria-label="Deadline">
      <Icon name="calendar" />
      <span class="overview-text">
        <strong>
          Due <time dateTime={time}>{dueName(time)}</time>
        </strong>{" "}
        <span class={isNear ? "time-left near" : "time-left"}>{text}</span>
        {year_assumed && readings.includes(time) && (
          <span class="overview-note">
            The handout gives no year, so {time.slice(0, 4)} is assumed.
          </span>
        )}
      </span>
      <Menu label="Deadline actions" items={menuItems(props)} />
    </div>
  );
}

export function DeadlineView(props: Props) {
  const { homework, deadline } = props;
  if (deadline.time) return <Due {...props} time={deadline.time} />;
  if (deadline.readings.length > 1) return <Choice {...props} />;
  if (!homework.handout.value) return null;
  return (
    <div class="overview-row" role="group" aria-label="Deadline">
      <Icon name="calendar" />
      <span class="overview-text muted">
        {deadline.quote ? "No deadline" : "No deadline found"}
      </span>
      <Button
        look="quiet"
        class="accent"
        label="Set a deadline"
        onClick={() => askForDeadline(homework)}
      >
        Set
      </Button>
    </div>
  );
}
