import type { Cell, Session } from "../api/types";
import { ago, count } from "../base/format";
import { sessionAddress } from "../shell/route";
import { Icon } from "../ui/Icon";
import { Excerpt } from "./Excerpt";

export function ContinueCard({ session, cells }: { session: Session; cells: Cell[] }) {
  const latest = cells.findLast(({ kind, content }) => kind === "code" && content.trim());
  return (
    <section>
      <h2>Continue where you were</h2>
      <a class="card continue" href={sessionAddress(session.id)}>
        <span class="card-head">
          <strong class="clipped">{session.title}</strong>
          <span class="row-fact">
            {count(session.cell_count, "cell")} · {ago(session.updated)}
          </span>
          <Icon name="arrowRight" />
        </span>
        {latest && <Excerpt code={latest.content} language={latest.language} />}
      </a>
    </section>
  );
}
