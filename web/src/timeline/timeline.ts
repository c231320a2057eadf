import { computed, effect, signal } from "@preact/signals";
import { api } from "../api/routes";
import type { Annotation, Branches } from "../api/timelineTypes";
import { stored } from "../base/storage";
import { followAddress } from "../replay/address";
import { Player } from "../replay/player";
import { unsaved } from "../saving/unsaved";
import { compareAddress, go, sessionAddress } from "../shell/route";
import { showToast } from "../ui/toasts";
import { uncoverCentre } from "../workspace/panes";
import type { Workspace } from "../workspace/workspace";
import { historyOf, timelineApi } from "./api";

export const TIMELINE_CHORD = "Mod-Shift-h";

/** How often at most the open drawer catches up with the learner's work. */
const CATCH_UP_MS = 1000;

const unfolded = stored<boolean>("timeline.unfolded", false);

/** An open session's timeline: its replay, and what can be done from a point of it. */
export class Timeline {
  readonly player: Player;
  readonly branches = signal<Branches | null>(null);
  readonly shown = computed(() => unfolded.value || this.player.inPast.value);

  constructor(private readonly workspace: Workspace) {
    const history = historyOf(workspace.id);
    // What has been typed belongs to the history too.
    const overview = () => unsaved.flush().then(() => history.overview());
    this.player = new Player({ ...history, overview });
  }

  /** Follows the address until the returned function is called. */
  attach(): () => void {
    const stop = followAddress(this.player, sessionAddress(this.workspace.id));
    return () => {
      stop();
      this.player.seek(null);
    };
  }

  /** Keeps the drawer up to date until the returned function is called. */
  watch(): () => void {
    let timer: number | undefined;
    const catchUp = () => {
      timer = undefined;
      void this.player.refresh();
    };
    catchUp();
    // Without them the menu still offers to compare with any session.
    timelineApi.branches(this.workspace.id).then(
      (branches) => (this.branches.value = branches),
      () => undefined,
    );
    const stop = effect(() => {
      this.signsOfWork();
      timer ??= setTimeout(catchUp, CATCH_UP_MS);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }

  toggle(): void {
    const wasShown = this.shown.value;
    unfolded.value = !wasShown;
    if (wasShown) this.workspace.returnToCode();
    else this.player.scrubberFocus.give();
  }

  visit(at: number): void {
    uncoverCentre();
    this.player.seek(at);
    this.player.scrubberFocus.give();
  }

  /** The drawer stays, even if it was an address that opened it. */
  returnToNow(): void {
    unfolded.value = true;
    this.player.seek(null);
    this.player.scrubberFocus.give();
  }

  /** Stops at the event on the screen, which in the present is the last, and gives its number. */
  async hold(): Promise<number> {
    const { player } = this;
    player.pause();
    if (!player.inPast.value) await player.refresh();
    return player.at.value ?? player.last.value;
  }

  async annotate(at: number, text: string, dictated = false): Promise<void> {
    await timelineApi.annotate(this.workspace.id, at, text, dictated);
    if (!this.player.inPast.value) showToast({ text: `Note added at event ${at}` });
    await this.takeInAnnotations();
  }

  async reword({ id }: Annotation, text: string): Promise<void> {
    await timelineApi.reword(id, text);
    await this.takeInAnnotations();
  }

  async removeAnnotation({ id, at, text, dictated }: Annotation): Promise<void> {
    await timelineApi.removeAnnotation(id);
    showToast({
      text: "Note deleted",
      action: { label: "Undo", run: () => this.annotate(at, text, dictated) },
    });
    this.player.scrubberFocus.give();
    await this.takeInAnnotations();
  }

  async takeInAnnotations(): Promise<void> {
    await Promise.all([this.player.refresh(), this.player.reload()]);
  }

  /** Gives the cell the text that it had at `at`, and brings it back if it was deleted. */
  async restore(cellId: string, at: number): Promise<void> {
    const replaced = await this.revert(cellId, at);
    const undo = async () => {
      if (replaced !== undefined) return this.revert(cellId, replaced);
      await api.cells.remove(cellId);
      return this.workspace.refresh();
    };
    showToast({ text: "Cell restored", action: { label: "Undo", run: undo } });
  }

  async branch(at: number, title: string): Promise<void> {
    const parent = this.workspace.id;
    const { id } = await timelineApi.branch(parent, at, title);
    go(sessionAddress(id));
    showToast({
      text: `This is a new session, branched at event ${at}.`,
      action: { label: "Compare", run: () => go(compareAddress(parent, id)) },
    });
  }

  /** Resolves to the revision that it replaced, unless the cell was deleted. */
  private async revert(cellId: string, at: number): Promise<number | undefined> {
    const { workspace } = this;
    const find = () => workspace.notebook.cells.value.find(({ id }) => id === cellId);
    const content = find()?.content;
    await content?.flush();
    const revision = content && Number(content.saved.value.version);
    try {
      await timelineApi.revert(cellId, at, revision);
    } finally {
      await workspace.refresh();
    }
    workspace.goTo({ cell_id: cellId });
    find()?.frameReveal.give();
    return revision;
  }

  /** Reads the signals that change when the session gains an event. */
  private signsOfWork(): unknown[] {
    const { session, notebook, files, checklist, conversation, practice, homework } =
      this.workspace;
    return [
      session.value,
      notebook.cells.value,
      notebook.busy.value,
      unsaved.texts.value,
      files.entries.value,
      checklist.items.value,
      conversation.exchanges.value,
      practice?.state.value,
      homework?.checks.running.value,
    ];
  }
}
