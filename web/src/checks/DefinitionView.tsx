import type { Definition } from "../api/homeworkTypes";
import { Field } from "../grade/CaseView";
import { Exact } from "../grade/Exact";

/** In full, what a check will try. The title of a rule or a bound says it all. */
export function DefinitionView({ definition }: { definition: Definition }) {
  if (definition.kind === "rule" || definition.kind === "bound") return null;
  const fields =
    definition.kind === "call"
      ? { First: definition.setup, Call: definition.call, Expected: definition.expected }
      : { Arguments: definition.arguments, Input: definition.input, Expected: definition.output };
  return (
    <div class="case-body">
      {Object.entries(fields).map(
        ([name, text]) =>
          (text || name === "Expected") && (
            <Field key={name} name={name}>
              <Exact text={text ?? ""} />
            </Field>
          ),
      )}
    </div>
  );
}
