import type { PracticeState } from "../api/practiceTypes";
import { count } from "../base/format";
import { LANGUAGES } from "../base/languages";
import { GROWTH_TITLE } from "../growth/CellGrowth";
import { measurementOf } from "../growth/measurement";
import type { CellModel } from "../notebook/cell";
import { MainButton, StepThroughButton } from "../notebook/CellBar";
import { CellStatus } from "../notebook/CellStatus";
import type { Notebook } from "../notebook/notebook";
import type { ResultActions } from "../output/DiagnosticCard";
import { Button } from "../ui/Button";
import { Spinner } from "../ui/Icon";
import { Menu } from "../ui/Menu";
import type { Practice } from "./practice";

export const CHECK_CHORD = "Alt-Enter";

interface Props {
  notebook: Notebook;
  practice: Practice;
  state: PracticeState;
  cell: CellModel;
  goTo: ResultActions["goTo"];
}

function LanguageChoice({ practice, state: { exercise, language } }: Props) {
  const { name } = LANGUAGES[exercise.program?.language ?? language];
  if (exercise.languages.length < 2 || exercise.program)
    return <span class="bar-fact">{name}</span>;
  const items = exercise.languages.map((other) => ({
    label: LANGUAGES[other].name,
    checked: other === language,
    run: () => other !== language && practice.setLanguage(other),
  }));
  return (
    <Menu label={`Language: ${name}`} items={items}>
      {name}
    </Menu>
  );
}

export function AnswerBar(props: Props) {
  const { notebook, practice, state, cell, goTo } = props;
  const checking = practice.checking.value;
  const written = state.exercise.kind !== "predict" && state.exercise.kind !== "order";
  return (
    <div class="cell-bar answer-bar">
      <Button
        look="primary"
        class="check"
        icon="check"
        label="Check"
        chord={CHECK_CHORD}
        onClick={() => practice.check()}
      >
        Check
      </Button>
      {practice.runnable.value && <MainButton notebook={notebook} cell={cell} />}
      {practice.runnable.value && <StepThroughButton onClick={() => practice.stepThrough()} />}
      <LanguageChoice {...props} />
      {checking && (
        <div class="cell-status">
          <span class="live">
            <Spinner />
            Checking
          </span>
        </div>
      )}
      {written && !checking && <CellStatus cell={cell} goTo={goTo} />}
      <span class="spoken" role="status">
        {checking ? "Checking" : practice.checks.value > 0 && state.grade?.summary}
      </span>
      <span class="cell-number">{state.attempts > 0 && count(state.attempts, "check")}</span>
      {written && (
        <Button
          look="quiet"
          class="grow"
          icon="growth"
          label={GROWTH_TITLE}
          onClick={() => measurementOf(cell).measure()}
        >
          {GROWTH_TITLE}
        </Button>
      )}
      <Button
        look="quiet"
        class="again"
        icon="restart"
        label="Start again"
        onClick={() => practice.startAgain()}
      >
        Start again
      </Button>
    </div>
  );
}
