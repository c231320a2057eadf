import { render } from "preact";
import { Player } from "../player";
import { RecordedHistory, type Recording } from "./recording";
import { ReplayPage } from "./ReplayPage";

const recording = JSON.parse(document.getElementById("recording")?.textContent ?? "") as Recording;
const player = new Player(new RecordedHistory(recording));

void player.refresh();
render(
  <ReplayPage recording={recording} player={player} />,
  document.getElementById("app") as HTMLElement,
);
