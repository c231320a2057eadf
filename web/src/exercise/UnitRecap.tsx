import { useState } from "preact/hooks";
import type { Place } from "../api/practiceTypes";
import { exerciseAddress, referenceAddress } from "../shell/route";
import { Disclosure } from "../ui/Disclosure";
import { Markdown } from "../ui/Markdown";

/** The recap of the exercise's unit, to look at without leaving the exercise. */
export function UnitRecap({ place, exerciseId }: { place: Place; exerciseId: string }) {
  const [open, setOpen] = useState(false);
  const { course_id, title, lesson_id, recap } = place;
  if (!recap || !lesson_id) return null;
  return (
    <section class="unit-recap" aria-label="Recap">
      <Disclosure label={`Recap: ${title}`} open={open} onToggle={setOpen} />
      {open && (
        <div class="panel recap">
          <Markdown text={recap} />
          <p class="recap-links">
            {lesson_id !== exerciseId && (
              <a class="link" href={exerciseAddress(lesson_id)}>
                Read it in full
              </a>
            )}
            <a class="link" href={referenceAddress(course_id)}>
              Quick reference for the whole course
            </a>
          </p>
        </div>
      )}
    </section>
  );
}
