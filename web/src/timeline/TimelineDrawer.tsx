import { useEffect } from "preact/hooks";
import type { Relative } from "../api/timelineTypes";
import { Drawer } from "../replay/Drawer";
import { compareAddress, go } from "../shell/route";
import { Button } from "../ui/Button";
import { Menu, type MenuItem } from "../ui/Menu";
import { attempt } from "../ui/toasts";
import type { Workspace } from "../workspace/workspace";
import { addNote, chooseComparison, startBranch } from "./dialogs";
import { TIMELINE_CHORD } from "./timeline";

/** The older session goes on the left. */
function comparisons(workspace: Workspace): MenuItem[] {
  const { id, timeline } = workspace;
  const { parent, children = [] } = timeline.branches.value ?? {};
  const withChild = (child: Relative): MenuItem => ({
    label: `${child.title}, branched at event ${child.at}`,
    icon: "branch",
    run: () => go(compareAddress(id, child.id)),
  });
  const items = children.map(withChild);
  if (parent) {
    const run = () => go(compareAddress(parent.id, id));
    items.unshift({ label: `${parent.title}, the original`, icon: "history", run });
  }
  return [
    ...items,
    { label: "Another session…", icon: "search", run: () => chooseComparison(workspace) },
  ];
}

export function TimelineDrawer({ workspace }: { workspace: Workspace }) {
  const { timeline } = workspace;
  const { player } = timeline;
  useEffect(() => timeline.watch(), [timeline]);

  const keys = {
    n: () => attempt(() => addNote(workspace)),
    b: () => attempt(() => startBranch(workspace)),
    Escape: () => (player.inPast.value ? timeline.returnToNow() : workspace.returnToCode()),
  };
  return (
    <Drawer player={player} keys={keys}>
      <Button look="quiet" icon="bookmark" label="Annotate" chord="n" onClick={keys.n}>
        Annotate
      </Button>
      <Button look="quiet" icon="branch" label="Branch from here" chord="b" onClick={keys.b}>
        Branch
      </Button>
      <Menu label="Compare" items={comparisons(workspace)}>
        Compare
      </Menu>
      <Button
        icon="close"
        label="Close the timeline"
        chord={TIMELINE_CHORD}
        onClick={() => timeline.toggle()}
      />
    </Drawer>
  );
}
