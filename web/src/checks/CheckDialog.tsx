import { useState } from "preact/hooks";
import { LIMITS, type Limit, type Resource } from "../api/growthTypes";
import type { CheckChange, Definition, HomeworkCheck, RuleForm } from "../api/homeworkTypes";
import { syntaxOf } from "../editor/syntax";
import { typeset } from "../growth/names";
import { openingOf } from "../homework/CellChoices";
import type { Homework } from "../homework/homework";
import { Dialog, showDialog } from "../ui/dialogs";
import { Switch } from "../ui/Switch";
import { keyOf } from "./checks";

const MAX_OPTION_CHARACTERS = 70;

const KINDS: { value: Definition["kind"]; name: string }[] = [
  { value: "run", name: "Input and output" },
  { value: "call", name: "Function call" },
  { value: "rule", name: "Rule" },
  { value: "bound", name: "Growth" },
];

const RULES: Record<RuleForm, { name: string; example: string }> = {
  must_define: { name: "Must define", example: "mean, median" },
  must_call: { name: "Must call", example: "malloc" },
  must_not_call: { name: "Must not call", example: "sort, sorted" },
  must_use: { name: "Must use", example: "recursion" },
  must_not_use: { name: "Must not use", example: "while, global" },
  must_import: { name: "Must import", example: "math" },
  must_not_import: { name: "Must not import", example: "numpy" },
};

const BLANK = {
  input: "",
  output: "",
  arguments: "",
  compare: "lines" as "lines" | "words",
  call: "",
  expected: "",
  setup: "",
  rule: "must_not_call" as RuleForm,
  names: "",
  function: "",
  resource: "time" as Resource,
  limit: "O(n)" as Limit,
  average: false,
};

/** The fields of every kind, so that looking at another kind loses nothing. */
type Draft = typeof BLANK & { kind: Definition["kind"] };

/** A check to edit, or what a new one is attached to. */
type Start = HomeworkCheck | Partial<Pick<HomeworkCheck, "item_id" | "cell_id" | "file">>;

function draftOf(definition?: Definition): Draft {
  const names = definition?.kind === "rule" ? definition.names.join(", ") : "";
  return { ...BLANK, kind: "run", ...definition, names };
}

function definitionOf(draft: Draft): Definition {
  const { kind, input, output, compare, call, expected, setup, rule } = draft;
  if (kind === "run") return { kind, input, output, compare, arguments: draft.arguments };
  if (kind === "call") return { kind, call, expected, setup };
  if (kind === "bound") {
    const { resource, limit, average } = draft;
    return { kind, resource, limit, average, call, function: draft.function };
  }
  return { kind, rule, names: draft.names.match(/[^\s,;`()]+/g) ?? [], function: draft.function };
}

function shortened(text: string): string {
  const characters = Array.from(text);
  const kept = characters.slice(0, MAX_OPTION_CHARACTERS).join("");
  return characters.length > MAX_OPTION_CHARACTERS ? `${kept}…` : kept;
}

interface FieldsProps {
  draft: Draft;
  change: (change: Partial<Draft>) => void;
}

function BoundFields({ draft, change }: FieldsProps) {
  return (
    <>
      <div class="field-pair">
        <label class="field">
          What is limited
          <select
            value={draft.resource}
            onChange={(event) => change({ resource: event.currentTarget.value as Resource })}
          >
            <option value="time">Time</option>
            <option value="space">Extra space</option>
          </select>
        </label>
        <label class="field">
          At most
          <select
            value={draft.limit}
            onChange={(event) => change({ limit: event.currentTarget.value as Limit })}
          >
            {LIMITS.map((limit) => (
              <option key={limit} value={limit}>
                {typeset(limit)}
              </option>
            ))}
          </select>
        </label>
      </div>
      <label class="check-box">
        <input
          type="checkbox"
          checked={draft.average}
          onChange={(event) => change({ average: event.currentTarget.checked })}
        />
        On average: count only inputs in random order
      </label>
    </>
  );
}

function Fields({ draft, change }: FieldsProps) {
  const text = (
    name: Exclude<keyof Draft, "average">,
    label: string,
    { rows = 0, example = "", required = false },
  ) => {
    const field = {
      class: "mono",
      value: draft[name],
      placeholder: example,
      required,
      spellcheck: false,
      autocomplete: "off",
      onInput: (event: { currentTarget: { value: string } }) =>
        change({ [name]: event.currentTarget.value }),
    };
    return (
      <label key={name} class="field">
        {label}
        {rows ? <textarea {...field} rows={rows} wrap="off" /> : <input {...field} />}
      </label>
    );
  };
  switch (draft.kind) {
    case "run":
      return (
        <>
          <div class="field-pair">
            {text("input", "What is typed", { rows: 6 })}
            {text("output", "What it should print", { rows: 6 })}
          </div>
          <p>Include the program's prompts in what it prints, but nothing that is typed.</p>
          <label class="check-box">
            <input
              type="checkbox"
              checked={draft.compare === "words"}
              onChange={(event) =>
                change({ compare: event.currentTarget.checked ? "words" : "lines" })
              }
            />
            Ignore how the words are spaced
          </label>
          {text("arguments", "Program arguments, if any", {})}
        </>
      );
    case "call":
      return (
        <>
          <div class="field-pair">
            {text("call", "Call", { example: "total([1, 2])", required: true })}
            {text("expected", "What it should return", { example: "3", required: true })}
          </div>
          <p>Write values as Python does, whatever your language: 2.5, True, "text", [1, 2].</p>
          {text("setup", "Python statements to run first, if any", { rows: 2 })}
        </>
      );
    case "rule":
      return (
        <>
          <div class="field-pair">
            <label class="field">
              The code
              <select
                value={draft.rule}
                onChange={(event) => change({ rule: event.currentTarget.value as RuleForm })}
              >
                {Object.entries(RULES).map(([rule, { name }]) => (
                  <option key={rule} value={rule}>
                    {name}
                  </option>
                ))}
              </select>
            </label>
            {text("names", "Names", { example: RULES[draft.rule].example, required: true })}
          </div>
          {text("function", "Only within this function, if any", {})}
        </>
      );
    case "bound":
      return (
        <>
          <BoundFields draft={draft} change={change} />
          <div class="field-pair">
            {text("function", "Function, if there are several", {})}
            {text("call", "A call in terms of n, if any", { example: "total(list(range(n)))" })}
          </div>
          <p>
            Hone measures the code at rising sizes. Without a call, it goes by the function's types,
            or makes inputs like those of its other checks.
          </p>
        </>
      );
  }
}

/** The cells and source files that a check can be tied to. */
function scriptsOf({ notebook, files }: Homework, start: Start) {
  const cells = notebook.cells.value.flatMap((cell, index) => {
    const name = [`Cell ${index + 1}`, openingOf(cell)].filter(Boolean).join(": ");
    return cell.isCode ? { cell_id: cell.id, file: "", name } : [];
  });
  const sources = files.entries.value
    .filter(({ name }) => name === start.file || syntaxOf(name.slice(name.lastIndexOf(".") + 1)))
    .map(({ name }) => ({ cell_id: "", file: name, name }));
  return [{ cell_id: "", file: "", name: "Whichever code fits" }, ...cells, ...sources];
}

function CheckDialog({ homework, start }: { homework: Homework; start: Start }) {
  const { checks, checklist } = homework;
  const check = "id" in start ? start : undefined;
  const scripts = scriptsOf(homework, start);
  const [draft, setDraft] = useState(() => draftOf(check?.definition));
  const [script, setScript] = useState(() =>
    keyOf(scripts.find((it) => keyOf(it) === keyOf(start)) ?? {}),
  );
  const [itemId, setItemId] = useState(start.item_id ?? "");
  const change = (fields: Partial<Draft>) => setDraft((before) => ({ ...before, ...fields }));

  const run = () => {
    const { cell_id = "", file = "" } = scripts.find((it) => keyOf(it) === script) ?? {};
    const fields: CheckChange = { definition: definitionOf(draft), cell_id, file };
    // An offer that is left where it was may get an item of its own.
    if (itemId !== (check?.item_id ?? "")) fields.item_id = itemId;
    return check ? checks.change(check, { ...fields, state: "confirmed" }) : checks.add(fields);
  };
  const label = !check ? "Add" : check.state === "offered" ? "Confirm" : "Save";
  return (
    <Dialog title={check ? "Edit the check" : "Add a check"} wide submit={{ label, run }}>
      <div class="check-kinds">
        <Switch
          label="Kind of check"
          choices={KINDS}
          chosen={draft.kind}
          onChoose={(kind) => change({ kind })}
        />
      </div>
      <Fields draft={draft} change={change} />
      <div class="field-pair">
        <label class="field">
          Runs on
          <select value={script} onChange={(event) => setScript(event.currentTarget.value)}>
            {scripts.map((it) => (
              <option key={keyOf(it)} value={keyOf(it)}>
                {shortened(it.name)}
              </option>
            ))}
          </select>
        </label>
        <label class="field">
          Ticks the item
          <select value={itemId} onChange={(event) => setItemId(event.currentTarget.value)}>
            <option value="">None</option>
            {checklist.items.value.map(({ id, text }) => (
              <option key={id} value={id}>
                {shortened(text.replaceAll("`", ""))}
              </option>
            ))}
          </select>
        </label>
      </div>
    </Dialog>
  );
}

export function editCheck(homework: Homework, start: Start): void {
  showDialog(<CheckDialog homework={homework} start={start} />);
}
