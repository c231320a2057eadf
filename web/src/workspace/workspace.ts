import { signal, type Signal } from "@preact/signals";
import type { Source } from "../api/practiceTypes";
import { api } from "../api/routes";
import type { Origin, Session, SessionChange } from "../api/types";
import { Queue } from "../base/queue";
import { forget, sessionKey } from "../base/storage";
import { Checklist } from "../checklist/checklist";
import { Practice } from "../exercise/practice";
import { Files } from "../files/files";
import type { CellModel } from "../notebook/cell";
import { Notebook } from "../notebook/notebook";
import { unsaved } from "../saving/unsaved";
import { go, sessionAddress } from "../shell/route";
import { Conversation } from "../tutor/conversation";
import type { Exchange } from "../tutor/exchange";
import { attempt } from "../ui/toasts";
import { tutorPane, uncoverCentre } from "./panes";

/** An open session, and whatever involves more than one of its parts. */
export class Workspace {
  readonly id: string;
  readonly session: Signal<Session>;
  readonly notebook: Notebook;
  readonly files: Files;
  readonly conversation: Conversation;
  readonly checklist: Checklist;
  /** Null unless the session is an exercise's. */
  readonly practice: Practice | null;

  private readonly changes = new Queue();

  constructor(session: Session) {
    this.id = session.id;
    this.session = signal(session);
    this.files = new Files(this.id);
    // If the listing fails, Hone is away, which the status line says.
    this.notebook = new Notebook(this.id, () => void this.files.refresh().catch(() => undefined));
    this.conversation = new Conversation(
      this.id,
      (exchange) => void this.takeIn(exchange).catch(() => undefined),
    );
    this.checklist = new Checklist(this.id);
    this.practice = session.exercise_id
      ? new Practice(this.id, this.notebook, this.checklist)
      : null;
    for (const input of [this.files.entries, this.session]) {
      input.subscribe(() => this.notebook.cells.peek().forEach((cell) => cell.recheck()));
    }
  }

  /** Takes in whatever happened while this window was not looking. */
  async refresh(): Promise<void> {
    await Promise.all([
      this.changes.add(async () => (this.session.value = await api.sessions.get(this.id))),
      this.notebook.refresh(),
      this.files.refresh(),
      this.conversation.refresh(),
      this.checklist.refresh(),
      this.practice?.refresh(),
    ]);
  }

  /** Shows a new title or mode at once, and takes it back if the server refuses it. */
  change(change: SessionChange): Promise<void> {
    const before = this.session.value;
    this.session.value = { ...before, ...change, options: before.options };
    return this.changes.add(async () => {
      try {
        this.session.value = await api.sessions.change(this.id, change);
      } catch (error) {
        this.session.value = before;
        throw error;
      }
    });
  }

  /** What the tutor's pane calls a cell. */
  nameOf(cell: CellModel): string {
    const isAnswer = cell === this.practice?.answer.value;
    return isAnswer ? "Your answer" : `Cell ${this.notebook.indexOf(cell) + 1}`;
  }

  /** Puts a reply's code in a new cell, under the one that the reply was about. */
  insert({ code, language }: Source, origin: Origin, after?: CellModel): Promise<void> {
    const position = after ? this.notebook.indexOf(after) + 1 : this.notebook.cells.value.length;
    this.showNotebook();
    return this.notebook.add(position, { kind: "code", language }, code, origin);
  }

  focusTutor(): void {
    tutorPane.show();
    this.conversation.composerFocus.give();
  }

  runAll(): void {
    this.showNotebook();
    this.notebook.runAll(this.practice?.runnable.value ? undefined : this.practice?.answer.value);
  }

  stop(): void {
    this.notebook.stopAll();
    this.practice?.search.stop();
  }

  check(): void {
    this.showNotebook();
    attempt(() => this.practice?.check());
  }

  showNotebook(): void {
    uncoverCentre();
    go(sessionAddress(this.id));
  }

  returnToCode(): void {
    this.showNotebook();
    const cells = this.notebook.cells.value;
    const answer = this.practice?.answer.value;
    const cell = cells.find((other) => other === this.notebook.active.value) ?? answer ?? cells[0];
    if (cell?.isCode || cell === answer) cell?.edit();
    else cell?.select();
  }

  /** Lets go of the streams, of which a browser allows few. Unsaved text keeps trying. */
  leave(): void {
    void unsaved.flush();
    this.notebook.leave();
    this.conversation.leave();
    this.practice?.search.stop();
  }

  /** The tutor's evidence may have come from a run, a check or a search that is now on record. */
  private async takeIn({ evidence, cellId }: Exchange): Promise<void> {
    const evaluated = evidence?.assessment ? cellId : null;
    if (evaluated && evaluated === this.practice?.answer.value?.id)
      await this.practice.takeInCheck();
    else if (evaluated) await Promise.all([this.notebook.refresh(evaluated), this.files.refresh()]);
    else await this.practice?.refresh();
  }
}

/** Kept while the page lives, so that a text is never being saved by two owners. */
const opened = new Map<string, Workspace>();

export async function openWorkspace(id: string): Promise<Workspace> {
  if (!opened.has(id)) {
    const session = await api.sessions.get(id);
    if (!opened.has(id)) opened.set(id, new Workspace(session));
  }
  const workspace = opened.get(id) as Workspace;
  await workspace.refresh();
  return workspace;
}

/** Deletes a session, with everything that this browser kept of it. */
export async function deleteSession(id: string): Promise<void> {
  await api.sessions.remove(id);
  const workspace = opened.get(id);
  for (const cell of workspace?.notebook.cells.value ?? []) cell.content.discard();
  for (const tab of workspace?.files.tabs.value ?? []) tab.text?.discard();
  workspace?.practice?.reflection?.discard();
  opened.delete(id);
  forget(sessionKey(id));
}
