/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
import { render } from "preact";
import Playtest from "../islands/playtest.tsx";
import { watchGames } from "./device_games.ts";
import { dropDoublePresses } from "./double_press.ts";
import { keepFocus } from "./focus.ts";
import { follow, visit } from "./navigation.ts";
import { startClock } from "./real_time.ts";
import { screenFromAddress } from "./screens.ts";
import { site } from "./site.ts";

// The island starts itself, since only one of the two hosts could do that for it.
const island = document.getElementById("island")!;
Object.assign(site, JSON.parse(island.dataset.site!));

watchGames();
startClock();
keepFocus(island);
dropDoublePresses(() => {
  const { screen, number } = visit.value ?? {};
  return `${number} ${screen?.kind === "play" && screen.session.recording.playerTurns}`;
});
addEventListener("popstate", () => follow(screenFromAddress));
follow(screenFromAddress).then(() => {
  island.replaceChildren();
  render(<Playtest />, island);
});
