/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
import { render } from "preact";
import Playtest from "../islands/playtest.tsx";
import { watchGames } from "./device_games.ts";
import { dropDoublePresses } from "./double_press.ts";
import { keepFocus } from "./focus.ts";
import { shownScreen, showScreen } from "./navigation.ts";
import { startClock } from "./real_time.ts";
import { screenFromAddress } from "./screens.ts";
import { site } from "./site.ts";

// Fresh could start the island, but `host.ts` cannot, so this script does it under both.
const island = document.getElementById("island")!;
Object.assign(site, JSON.parse(island.dataset.site!));

watchGames();
startClock();
keepFocus(island);
dropDoublePresses(() => {
  const { screen, number } = shownScreen.value ?? {};
  return `${number} ${screen?.kind === "play" && screen.session.recording.playerTurns}`;
});
addEventListener("popstate", () => showScreen(screenFromAddress));
showScreen(screenFromAddress).then(() => {
  island.replaceChildren();
  render(<Playtest />, island);
});
