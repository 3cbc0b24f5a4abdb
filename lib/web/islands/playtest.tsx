import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { splitBundle } from "../../playtest/bundle.ts";
import { parseRecord } from "../../record/mod.ts";
import { MOST_CHARACTERS } from "../../record/record.ts";
import { withoutSeed } from "../client/address.ts";
import { quietly, telling } from "../client/failures.ts";
import { CURRENT_GAME } from "../client/keeper.ts";
import {
  begin,
  replayOf,
  resume,
  type Screen,
  screenFromAddress,
  setupAt,
} from "../client/screens.ts";
import { language, messages, notice } from "../client/settings.ts";
import { listStored, type StoredGame } from "../client/storage.ts";
import { Games } from "../components/games.tsx";
import { Tabs } from "../components/tabs.tsx";
import type { Site } from "../site.ts";

export default function Playtest({ site }: { site: Site }) {
  const text = messages.value;
  const [{ screen, visit }, setVisit] = useState(() => ({
    screen: screenFromAddress(site),
    visit: 0,
  }));
  const { game, address } = screen;

  function go(findScreen: () => Screen): void {
    notice.value = "";
    const screen = telling(findScreen);
    if (!screen) return;
    if (screen.kind === "setup") quietly(() => sessionStorage.removeItem(CURRENT_GAME));
    setVisit(({ visit }) => ({ screen, visit: visit + 1 }));
    scrollTo({ top: 0 });
  }

  useEffect(() => {
    const onLink = () => go(() => screenFromAddress(site));
    addEventListener("hashchange", onLink);
    return () => removeEventListener("hashchange", onLink);
  }, []);
  useEffect(() => void (document.documentElement.lang = language.value), [language.value]);
  useLayoutEffect(() => {
    if (screen.kind !== "play") return;
    history.replaceState(null, "", address);
    return screen.session.run();
  }, [screen]);

  function open(stored: StoredGame): void {
    go(() => stored.record?.summary.outcome ? replayOf(stored.record) : resume(stored, site));
  }

  async function openFile(file: File): Promise<void> {
    // Enough to pass the limit, if the file does.
    const content = await file.slice(0, 4 * MOST_CHARACTERS).text();
    go(() => {
      const records = splitBundle(content);
      if (records.length > 1) notice.value = text.firstOfMany(records.length);
      return replayOf(parseRecord(records[0]));
    });
  }

  return (
    <>
      <header>
        <h1>
          Audamir <small>{text.playtest}</small>
        </h1>
        {screen.kind === "setup"
          ? (
            <nav>
              <Tabs
                label={text.game}
                names={text.games}
                chosen={game.rules.name as keyof typeof text.games}
                onChoose={(name) => go(() => setupAt(`?game=${name}`))}
              />
            </nav>
          )
          : (
            <button type="button" onClick={() => go(() => setupAt(withoutSeed(address)))}>
              {text.newGame}
            </button>
          )}
        <button
          type="button"
          lang={language.value === "sk" ? "en" : "sk"}
          onClick={() => language.value = language.value === "sk" ? "en" : "sk"}
        >
          {text.otherLanguage}
        </button>
      </header>
      <main key={visit}>
        {notice.value && (
          <p class="card notice" role="alert">
            <span>{notice.value}</span>
            <button type="button" onClick={() => notice.value = ""}>{text.dismiss}</button>
          </p>
        )}
        {screen.kind === "setup" && (
          <>
            <game.Setup
              site={site}
              address={address}
              onStart={(start) => go(() => begin(game, start, site))}
            />
            <Games
              games={quietly(() => listStored(localStorage)) ?? []}
              onOpen={open}
              onFile={openFile}
            />
          </>
        )}
        {screen.kind === "play" && (
          <game.Play
            site={site}
            session={screen.session}
            onReplay={(record) => go(() => replayOf(record))}
          />
        )}
        {screen.kind === "replay" && (
          <game.Replay
            recording={screen.recording}
            record={screen.record}
            description={game.describe(screen.recording.start)}
          />
        )}
      </main>
    </>
  );
}
