import { useState } from "preact/hooks";
import type { Diagnostic } from "../api/types";
import { isUrgent } from "../editor/marks";
import { Disclosure } from "../ui/Disclosure";
import { DiagnosticCard, type ResultActions } from "./DiagnosticCard";

/** In a longer list the later errors usually follow from the first, so they wait behind it. */
const SHORT_LIST = 3;

interface Props {
  diagnostics: Diagnostic[];
  stale: boolean;
  actions?: ResultActions;
  /** Something else on the page is to be read first. */
  secondary?: boolean;
  /** The first one's explanation is in sight already. */
  echoes?: boolean;
}

export function DiagnosticList({ diagnostics, secondary, echoes, ...rest }: Props) {
  const [unfolded, setUnfolded] = useState(false);
  const [first, ...others] = diagnostics;
  const folds = diagnostics.length > SHORT_LIST;
  if (!first) return null;
  return (
    <div class="diagnostics">
      <DiagnosticCard
        {...rest}
        diagnostic={first}
        echoes={echoes}
        leads={!secondary && isUrgent(first)}
      />
      {folds && (
        <Disclosure label={`${others.length} more`} open={unfolded} onToggle={setUnfolded} />
      )}
      {(!folds || unfolded) &&
        others.map((diagnostic, index) => (
          <DiagnosticCard key={index} {...rest} diagnostic={diagnostic} leads={false} />
        ))}
    </div>
  );
}
