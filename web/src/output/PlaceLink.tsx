import type { Place } from "../api/types";
import type { ResultActions } from "./DiagnosticCard";

interface Props {
  place: Place & { file?: string };
  name: string;
  actions: ResultActions | undefined;
}

/** Leads to a place in the code, or only names it where the code can only be read. */
export function PlaceLink({ place, name, actions }: Props) {
  if (!actions) return <span class="muted">{name} </span>;
  return (
    <button class="link" onClick={() => actions.goTo(place)}>
      {name}
    </button>
  );
}
