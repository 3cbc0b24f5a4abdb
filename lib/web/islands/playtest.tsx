import { useLayoutEffect, useState } from "preact/hooks";
import { lastAddressOf, withoutSeed } from "../client/address.ts";
import { deviceGames } from "../client/device_games.ts";
import { focusOn } from "../client/focus.ts";
import { listOf, navigate, setupAt, type ShownScreen, shownScreen } from "../client/navigation.ts";
import { question } from "../client/notices.ts";
import { language } from "../client/preferences.ts";
import { loadGameScreens } from "../client/screens.ts";
import { Tabs } from "../components/fields.tsx";
import { lazy } from "../components/lazy.tsx";
import { Notices, QuestionDialog } from "../components/notices.tsx";
import type { GameScreens } from "../games/page_game.ts";
import { messages } from "../messages/mod.ts";

const loadGames = () => import("../components/games.tsx");
const Games = lazy(loadGames);

function Header({ screen, game }: Partial<ShownScreen>) {
  const otherLanguage = language.value === "sk" ? "en" : "sk";
  const leave = screen?.kind === "play" ? screen.leave : undefined;
  const played = screen?.kind === "play" ? screen.session : screen?.kind === "replay" && screen;
  function newGame(): void {
    const { address } = screen!, keepsSeed = played && game!.keepsSeed?.(played.recording.start);
    navigate(() => setupAt(keepsSeed ? address : withoutSeed(address)));
  }
  return (
    <header>
      <h1>
        Audamir <small>{messages.playtest}</small>
      </h1>
      {played
        ? (
          <button type="button" onClick={leave ?? newGame}>
            {leave ? messages.leave : messages.newGame}
          </button>
        )
        : (
          <nav>
            <Tabs<string>
              label={messages.game}
              names={messages.games}
              chosen={screen?.kind === "setup" ? game?.engine.name : undefined}
              onChoose={(name) => navigate(() => setupAt(lastAddressOf(name) ?? `?game=${name}`))}
            />
          </nav>
        )}
      <button type="button" onClick={() => navigate(() => listOf())}>{messages.gamesButton}</button>
      <button type="button" lang={otherLanguage} onClick={() => language.value = otherLanguage}>
        {messages.otherLanguage}
      </button>
    </header>
  );
}

function Content({ screen, game, screens }: ShownScreen) {
  const { Play, Replay } = screens ?? {} as GameScreens;
  const [hasGames] = useState(() => screen.kind === "setup" && deviceGames.list().length > 0);
  useLayoutEffect(() => {
    if (screen.kind !== "play") return;
    focusOn(document.querySelector("main svg[role=group]"));
    // The list of games loads now, so that it opens even if the network goes. If this fails,
    // opening it says so.
    loadGames().catch(() => {});
    return screen.session.run();
  }, []);

  switch (screen.kind) {
    case "setup":
      return (
        <>
          <game.Setup
            address={screen.address}
            onStart={(start) => navigate(async () => (await loadGameScreens()).begin(game, start))}
          />
          {hasGames && <Games />}
        </>
      );
    case "list":
      return <Games file={screen.entry?.file} />;
    case "replay":
      return <Replay recording={screen.recording} record={screen.record} />;
    case "play":
      return <Play session={screen.session} />;
  }
}

export default function Playtest() {
  const { playtest } = messages, shown = shownScreen.value;
  useLayoutEffect(() => {
    document.documentElement.lang = language.value;
    document.title = `Audamir ${playtest}`;
  }, [playtest]);
  return (
    <>
      <Header {...shown} />
      <main key={shown?.number}>
        <Notices />
        {shown && <Content {...shown} />}
      </main>
      {question.value && <QuestionDialog {...question.value} />}
    </>
  );
}
