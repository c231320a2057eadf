import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Clue, PracticeState } from "../api/practiceTypes";
import { useCue } from "../base/cue";
import type { Keymap } from "../base/keys";
import { ClueView } from "../clue/ClueView";
import { Editor } from "../editor/Editor";
import { GradeView } from "../grade/GradeView";
import { CellGrowth } from "../growth/CellGrowth";
import type { CellModel } from "../notebook/cell";
import { CellFrame } from "../notebook/CellFrame";
import { CellOutput, resultActions } from "../notebook/CellOutput";
import { SaveTrouble } from "../saving/SaveTrouble";
import { StepButton } from "../stepper/StepButton";
import { STEP_CHORD } from "../stepper/subject";
import { BreakageView } from "../timeline/BreakageView";
import { Notice } from "../ui/Notice";
import { attempt } from "../ui/toasts";
import type { Workspace } from "../workspace/workspace";
import { AnswerBar } from "./AnswerBar";
import { MistakeHint } from "./Hints";
import type { Practice } from "./practice";
import { Prediction } from "./Prediction";
import { Puzzle } from "./Puzzle";

interface Props {
  workspace: Workspace;
  practice: Practice;
  state: PracticeState;
  cell: CellModel;
}

/** Unlike other cells, an answer is not deleted, and is checked where it cannot be run. */
function answerKeys({ workspace, practice, cell }: Props): Keymap {
  const run = () =>
    practice.runnable.value ? workspace.notebook.run(cell) : attempt(() => practice.check());
  return {
    "Shift-Enter": run,
    "Mod-Enter": run,
    [STEP_CHORD]: () => practice.stepThrough(),
    Delete: undefined,
    "Mod-Backspace": undefined,
  };
}

/** After a pass, finding nothing is not news. */
function clueToShow({ clue, grade }: PracticeState): Clue | null {
  return clue && (clue.diagnosis.found_fault || !grade?.all_passed) ? clue : null;
}

function Answer({ practice, state: { exercise }, cell }: Props) {
  const marks = practice.marks.value;
  const { language } = cell.type.value;
  if (exercise.program) return <Prediction cell={cell} program={exercise.program} />;
  if (exercise.kind === "order") return <Puzzle cell={cell} marks={marks ?? []} />;
  // The key drops the undo history, which would bring back another language's text.
  return (
    <Editor
      key={language}
      text={cell.content}
      syntax={language}
      label="Your answer"
      focus={cell.editorFocus}
      marks={marks}
    />
  );
}

function UnderFailure({ workspace, state, cell, index }: Props & { index: number }) {
  // A hidden case has no place among these, and is never stepped through.
  const verdict = state.grade?.visible[index]?.verdict;
  const hasRun = verdict && verdict !== "compile_error" && verdict !== "blocked";
  return (
    <>
      {hasRun && <StepButton subject={{ cell: cell.id, example: index }} />}
      <BreakageView workspace={workspace} request={{ case: index }} />
    </>
  );
}

export function AnswerCell(props: Props) {
  const { workspace, practice, state, cell } = props;
  const { notebook } = workspace;
  const outcome = useRef<HTMLDivElement>(null);
  const actions = useMemo(() => resultActions(workspace, cell), [workspace, cell]);
  const failure = practice.failure.value;

  // Someone who comes back to a lesson's answer has read what stands above it.
  useLayoutEffect(() => {
    const { attempts, exercise } = practice.state.peek() ?? {};
    if (attempts && exercise?.is_lesson)
      outcome.current?.parentElement?.scrollIntoView({ block: "center" });
  }, [practice]);
  useCue(practice.gradeReveal, () => outcome.current?.scrollIntoView({ block: "nearest" }));

  return (
    <CellFrame
      notebook={notebook}
      cell={cell}
      class="answer"
      label="Answer"
      keys={answerKeys(props)}
    >
      <AnswerBar {...props} notebook={notebook} goTo={actions.goTo} />
      <Answer {...props} />
      <SaveTrouble
        text={cell.content}
        keepCopy={(ours) => notebook.add(notebook.indexOf(cell) + 1, cell.type.value, ours)}
      />
      {practice.runnable.value && <CellOutput cell={cell} actions={actions} />}
      <div ref={outcome} aria-busy={practice.checking.value}>
        {failure && (
          <div class="result">
            <Notice tone="error" text={`The check did not finish. ${failure}`} />
          </div>
        )}
        {state.grade && !failure && (
          <GradeView
            key={practice.checks.value}
            grade={state.grade}
            kind={state.exercise.kind}
            stale={practice.stale.value}
            actions={actions}
            hint={<MistakeHint practice={practice} state={state} />}
            underFailure={
              practice.runnable.value
                ? (index) => <UnderFailure {...props} index={index} />
                : undefined
            }
          />
        )}
        <ClueView
          clue={clueToShow(state)}
          kind={state.exercise.kind}
          shown={{ diagnostics: state.grade?.diagnostics ?? [] }}
          passed={state.passed}
          search={practice.search}
          stale={practice.clueStale.value}
          next={practice.nextClue.value}
          subjectOf={(input) => ({ cell: cell.id, input })}
          actions={actions}
        />
        <CellGrowth workspace={workspace} cell={cell} />
      </div>
    </CellFrame>
  );
}
