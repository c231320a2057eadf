import type { CellType } from "../api/types";
import { LANGUAGE_IDS, typeName } from "../base/languages";
import { editCheck } from "../checks/CheckDialog";
import { DictateButton } from "../dictation/RecordButtons";
import { noteTarget } from "../dictation/targets";
import { GROWTH_TITLE } from "../growth/CellGrowth";
import { measurementOf } from "../growth/measurement";
import type { Homework } from "../homework/homework";
import type { ResultActions } from "../output/DiagnosticCard";
import { STEP_CHORD } from "../stepper/subject";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Menu, type MenuItem } from "../ui/Menu";
import type { CellModel } from "./cell";
import { CellStatus } from "./CellStatus";
import type { Notebook } from "./notebook";

interface Props {
  notebook: Notebook;
  homework: Homework | null;
  cell: CellModel;
  index: number;
  goTo: ResultActions["goTo"];
}

function typeItems(cell: CellModel): MenuItem[] {
  const current = cell.type.value;
  const types: CellType[] = [
    ...LANGUAGE_IDS.map((language) => ({ kind: "code" as const, language })),
    { ...current, kind: "note" },
  ];
  return types.map((type) => ({
    label: typeName(type),
    checked: typeName(type) === typeName(current),
    run: () => cell.setType(type),
  }));
}

function actionItems({ notebook, homework, cell, index }: Props): MenuItem[] {
  const checks: MenuItem[] =
    homework && cell.isCode
      ? [
          {
            label: "Add a check…",
            icon: "flask",
            run: () => editCheck(homework, { cell_id: cell.id }),
          },
        ]
      : [];
  const growth: MenuItem = {
    label: GROWTH_TITLE,
    icon: "growth",
    disabled: cell.isBlank || !cell.mayRun,
    run: () => measurementOf(cell).measure(),
  };
  const last = index === notebook.cells.value.length - 1;
  return [
    { label: "Add code above", icon: "plus", run: () => notebook.add(index) },
    { label: "Add code below", icon: "plus", run: () => notebook.add(index + 1) },
    { label: "Add a note below", icon: "note", run: () => notebook.addNote(index + 1) },
    ...checks,
    ...(cell.isCode ? [growth] : []),
    { label: "Move up", icon: "arrowUp", disabled: !index, run: () => notebook.move(cell, -1) },
    { label: "Move down", icon: "arrowDown", disabled: last, run: () => notebook.move(cell, 1) },
    { label: "Delete cell", icon: "trash", danger: true, run: () => notebook.remove(cell) },
  ];
}

export function MainButton({ notebook, cell }: Pick<Props, "notebook" | "cell">) {
  const live = cell.live.value;
  const run = () => notebook.run(cell);
  if (!cell.isCode) {
    return cell.editing.value ? (
      <Button icon="check" label="Finish note" chord="Mod-Enter" onClick={run} />
    ) : (
      <Button icon="pencil" label="Edit note" chord="Enter" onClick={() => cell.edit()} />
    );
  }
  return live ? (
    <Button class="run" icon="stop" label="Stop" chord="Mod-." onClick={() => live.stop()}>
      Stop
    </Button>
  ) : (
    <Button class="run" icon="play" label="Run" chord="Mod-Enter" onClick={run}>
      Run
    </Button>
  );
}

export function StepThroughButton({ onClick }: { onClick: () => void }) {
  return (
    <Button
      look="quiet"
      class="step"
      icon="stepOver"
      label="Step through"
      chord={STEP_CHORD}
      onClick={onClick}
    >
      Step through
    </Button>
  );
}

export function CellBar(props: Props) {
  const { cell, index, goTo } = props;
  const name = typeName(cell.type.value);
  return (
    <div class="cell-bar">
      <MainButton {...props} />
      {cell.isCode && <StepThroughButton onClick={() => props.notebook.stepThrough(cell)} />}
      {!cell.isCode && (
        <DictateButton target={noteTarget(cell)} onUse={() => cell.editing.value && cell.edit()} />
      )}
      <Menu label={`Cell type: ${name}`} items={typeItems(cell)}>
        {name}
      </Menu>
      {cell.origin === "model" && (
        <span class="model-mark" title="A model wrote this cell. Check it before you rely on it.">
          <Icon name="model" />
          <span>From a model</span>
        </span>
      )}
      {cell.isCode && <CellStatus cell={cell} goTo={goTo} />}
      <span class="cell-number" aria-hidden="true">
        Cell {index + 1}
      </span>
      <Menu label="Cell actions" items={actionItems(props)} />
    </div>
  );
}
