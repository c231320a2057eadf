import { Listing } from "../editor/Code";
import { askToAgree } from "../ui/dialogs";
import type { CellModel } from "./cell";

/** Shows the model's code that is about to run for the first time. Resolves to whether it may. */
export async function askToRun(
  cells: CellModel[],
  nameOf: (cell: CellModel) => string,
): Promise<boolean> {
  const agreed = await askToAgree(
    "Run a model's code?",
    "Run",
    <>
      <p>
        A model wrote this, so read it first. It runs in the sandbox, where it can change this
        session's files and variables.
      </p>
      {cells.map((cell) => (
        <figure key={cell.id} class="unread-code">
          <figcaption>{nameOf(cell)}</figcaption>
          <Listing
            code={cell.content.text.value}
            language={cell.type.value.language}
            label={nameOf(cell)}
          />
        </figure>
      ))}
    </>,
  );
  for (const cell of cells) cell.mayRun ||= agreed;
  return agreed;
}
