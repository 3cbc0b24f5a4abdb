import { useLayoutEffect, useState } from "preact/hooks";
import { lastAddressOf, withoutSeed } from "../client/address.ts";
import { deviceGames } from "../client/device_games.ts";
import { focusOn } from "../client/focus.ts";
import { go, listOf, setupAt, type Visit, visit } from "../client/navigation.ts";
import { loadGameScreens } from "../client/screens.ts";
import { language, messages, question } from "../client/settings.ts";
import { Tabs } from "../components/fields.tsx";
import { lazy } from "../components/lazy.tsx";
import { Notices, QuestionDialog } from "../components/notices.tsx";
import type { Tables } from "../games/page_game.ts";

const loadGames = () => import("../components/games.tsx");
const Games = lazy(loadGames);

function Header({ screen, game }: Partial<Visit>) {
  const text = messages.value, otherLanguage = language.value === "sk" ? "en" : "sk";
  const leave = screen?.kind === "play" ? screen.leave : undefined;
  const played = screen?.kind === "play" ? screen.session : screen?.kind === "replay" && screen;
  function newGame(): void {
    const { address } = screen!, keepsSeed = played && game!.keepsSeed?.(played.recording.start);
    go(() => setupAt(keepsSeed ? address : withoutSeed(address)));
  }
  return (
    <header>
      <h1>
        Audamir <small>{text.playtest}</small>
      </h1>
      {played
        ? (
          <button type="button" onClick={leave ?? newGame}>
            {leave ? text.leave : text.newGame}
          </button>
        )
        : (
          <nav>
            <Tabs<string>
              label={text.game}
              names={text.games}
              chosen={screen?.kind === "setup" ? game?.engine.name : undefined}
              onChoose={(name) => go(() => setupAt(lastAddressOf(name) ?? `?game=${name}`))}
            />
          </nav>
        )}
      <button type="button" onClick={() => go(() => listOf())}>{text.gamesButton}</button>
      <button type="button" lang={otherLanguage} onClick={() => language.value = otherLanguage}>
        {text.otherLanguage}
      </button>
    </header>
  );
}

function Content({ screen, game, tables }: Visit) {
  const { Play, Replay } = tables ?? {} as Tables;
  const [hasGames] = useState(() => screen.kind === "setup" && deviceGames.list().length > 0);
  useLayoutEffect(() => {
    if (screen.kind !== "play") return;
    focusOn(document.querySelector("main svg[role=group]"));
    // So that the game can be exported even if the network goes. A failure is told when it matters.
    loadGames().catch(() => {});
    return screen.session.run();
  }, []);

  switch (screen.kind) {
    case "setup":
      return (
        <>
          <game.Setup
            address={screen.address}
            onStart={(start) => go(async () => (await loadGameScreens()).begin(game, start))}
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
  const { playtest } = messages.value, shown = visit.value;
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
