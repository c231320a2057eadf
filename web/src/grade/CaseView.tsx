import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Kind, VisibleCase } from "../api/practiceTypes";
import { Icon } from "../ui/Icon";
import { Notice } from "../ui/Notice";
import { Prose } from "../ui/Prose";
import { characterAt, characterName, Exact, isUnseen } from "./Exact";
import { lookOf, VERDICT_NAMES } from "./verdicts";

export function Field({
  name,
  tone = "",
  ...rest
}: {
  name: string;
  tone?: string;
  children: ComponentChildren;
}) {
  return (
    <div class={`case-field ${tone}`} role="group" aria-label={name}>
      <span aria-hidden="true">{name}</span>
      {rest.children}
    </div>
  );
}

/** The first difference in words, and whether the eye would miss it. */
function describe({ expected, actual, difference }: VisibleCase) {
  if (!difference) return null;
  const wanted = characterAt(expected, difference.expected);
  const found = characterAt(actual, difference.actual);
  return {
    sentence: `At the first difference, ${characterName(wanted)} was expected, and yours has ${characterName(found)}.`,
    blanks: isUnseen(wanted) || isUnseen(found),
  };
}

function Answers({ result }: { result: VisibleCase }) {
  const { passed, verdict, expected, actual, difference } = result;
  const { sentence, blanks } = describe(result) ?? {};
  const compared = passed || verdict === "wrong_answer";
  const answered = actual !== "" || compared;
  const tall = [expected, actual].some((text) => text.trimEnd().includes("\n"));
  return (
    <>
      <div class={tall && answered ? "case-answers beside" : "case-answers"}>
        {(expected !== "" || compared) && (
          <Field name="Expected" tone="tone-ok">
            <Exact text={expected} mark={difference?.expected} blanks={blanks} />
          </Field>
        )}
        {answered && (
          <Field name="Yours" tone="tone-error">
            <Exact text={actual} mark={difference?.actual} blanks={blanks} />
          </Field>
        )}
      </div>
      {sentence && <p class={blanks && !result.note ? "case-note" : "spoken"}>{sentence}</p>}
    </>
  );
}

/** The right output is not told, only where the prediction leaves it. */
export function PredictionView({ result }: { result: VisibleCase }) {
  const { actual, difference, note } = result;
  return (
    <div class="case-body">
      <Field name="Yours" tone="tone-error">
        <Exact text={actual} mark={difference?.actual} />
      </Field>
      <Notice text={note ?? "The mark shows where your prediction first goes wrong."} />
    </div>
  );
}

interface BodyProps {
  result: VisibleCase;
  kind: Kind;
  /** What else there is to say of it. */
  children: ComponentChildren;
}

export function CaseBody({ result, kind, children }: BodyProps) {
  const { input, note, printed } = result;
  return (
    <div class="case-body">
      {input && (
        <Field name={kind === "class" ? "Calls" : "Input"}>
          <Exact text={input} />
        </Field>
      )}
      <Answers result={result} />
      {note && (
        <p class="case-note">
          <Prose text={note} />
        </p>
      )}
      {printed && (
        <Field name="Printed">
          <Exact text={printed} />
        </Field>
      )}
      {children}
    </div>
  );
}

interface Props extends BodyProps {
  number: number;
  /** One thing at a time: only the first failure starts unfolded. */
  leads: boolean;
}

export function CaseView({ result, number, kind, leads, children }: Props) {
  const { verdict, input } = result;
  const [open, setOpen] = useState(leads);
  const { tone, icon } = lookOf(verdict);
  return (
    <li class="case">
      <button class={`case-head ${tone}`} aria-expanded={open} onClick={() => setOpen(!open)}>
        <Icon name={icon} />
        <span class="case-name">Example {number}</span>
        <span class="clipped mono muted">{!open && input.trimEnd().replaceAll("\n", " ↵ ")}</span>
        <span class="case-verdict">{VERDICT_NAMES[verdict]}</span>
        <Icon name="chevronDown" />
      </button>
      {open && (
        <CaseBody result={result} kind={kind}>
          {children}
        </CaseBody>
      )}
    </li>
  );
}
